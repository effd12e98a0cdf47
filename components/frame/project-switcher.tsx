'use client'

import { Check, ChevronsUpDown, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { NewProjectDialog } from '@/components/settings/new-project-form'
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/menu'
import { openProject } from '@/lib/web/chosen-project'
import { useWorkspace } from '@/lib/web/workspace'

export function ProjectSwitcher(): ReactNode {
  const { session, project } = useWorkspace()
  const [creating, setCreating] = useState(false)
  return (
    <>
      <Menu
        align="start"
        trigger={
          <button
            type="button"
            className="flex h-10 shrink-0 items-center justify-between gap-2 rounded-control font-semibold text-sm hover:bg-subtle lg:border lg:bg-surface lg:px-3"
          >
            <span className="truncate">
              <span className="sr-only">Project: </span>
              {project.name}
            </span>
            <ChevronsUpDown className="size-4 shrink-0 text-muted" />
          </button>
        }
      >
        {session.projects.map(({ id, name }) => (
          <MenuItem key={id} icon={id === project.id ? Check : undefined} onClick={() => openProject(id)}>
            {name}
          </MenuItem>
        ))}
        <MenuSeparator />
        <MenuItem icon={Plus} onClick={() => setCreating(true)}>
          New project
        </MenuItem>
      </Menu>
      {creating && <NewProjectDialog onClose={() => setCreating(false)} />}
    </>
  )
}
