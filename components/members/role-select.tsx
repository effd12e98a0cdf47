import type { ComponentProps, ReactNode } from 'react'
import { Select } from '@/components/ui/field'
import { type Role, roles } from '@/lib/contract/projects'
import { roleLooks } from './team'

interface RoleSelectProps extends Omit<ComponentProps<'select'>, 'onChange'> {
  value: Role
  onChange: (role: Role) => void
}

export function RoleSelect({ onChange, ...props }: RoleSelectProps): ReactNode {
  return (
    <Select onChange={(event) => onChange(event.target.value as Role)} {...props}>
      {roles.map((role) => (
        <option key={role} value={role}>
          {roleLooks[role].label}
        </option>
      ))}
    </Select>
  )
}
