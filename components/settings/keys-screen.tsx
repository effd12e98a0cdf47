'use client'

import { useQuery } from '@tanstack/react-query'
import { KeyRound, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { CardList } from '@/components/ui/card'
import { useConfirm } from '@/components/ui/confirm'
import { Link } from '@/components/ui/link'
import { Section } from '@/components/ui/page'
import { EmptyState, Loaded } from '@/components/ui/states'
import { toast } from '@/components/ui/toast'
import { useAction } from '@/components/ui/use-action'
import type { ApiKey } from '@/lib/contract/keys'
import { MAX_PAGE, queryKeys } from '@/lib/web/queries'
import { formatDate, formatRelative } from '@/lib/web/time'
import { useApi } from '@/lib/web/workspace'
import { NewKeyDialog } from './new-key-dialog'
import { OwnersOnly } from './owners-only'

export function KeysScreen(): ReactNode {
  return (
    <OwnersOnly task="make an API key">
      <Keys />
    </OwnersOnly>
  )
}

function Keys(): ReactNode {
  const api = useApi()
  const [creating, setCreating] = useState(false)
  const query = useQuery({ queryKey: queryKeys.keys, queryFn: () => api.listKeys({ limit: MAX_PAGE }) })
  return (
    <Section
      title="API keys"
      description={
        <>
          For scripts, the command line and agents. See the{' '}
          <Link href="/reference" className="link">
            API reference
          </Link>
          .
        </>
      }
      actions={
        <Button icon={Plus} onClick={() => setCreating(true)}>
          New key
        </Button>
      }
    >
      <Loaded query={query}>
        {({ keys }) =>
          keys.length === 0 ? (
            <EmptyState
              icon={KeyRound}
              title="No keys yet"
              description="Make a key for each program that posts, so that you can revoke one alone."
            />
          ) : (
            <CardList>
              {keys.map((key) => (
                <KeyRow key={key.id} apiKey={key} />
              ))}
            </CardList>
          )
        }
      </Loaded>
      {creating && <NewKeyDialog onClose={() => setCreating(false)} />}
    </Section>
  )
}

function KeyRow({
  apiKey: { id, name, hint, readOnly, createdAt, lastUsedAt },
}: {
  apiKey: ApiKey
}): ReactNode {
  const api = useApi()
  const confirm = useConfirm()
  const revoke = useAction({
    run: () => api.revokeKey({ keyId: id }),
    refresh: [queryKeys.keys],
    failure: 'Not revoked',
    onSuccess: () => toast('Key revoked'),
  })

  async function askToRevoke(): Promise<void> {
    const agreed = await confirm({
      title: `Revoke “${name}”?`,
      description: 'It stops working at once. Posts that it scheduled still go out.',
      action: 'Revoke key',
      danger: true,
    })
    if (agreed) revoke.mutate()
  }

  return (
    <li className="flex items-center gap-3 p-4">
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 font-semibold">
          {name} {readOnly && <Badge>Read-only</Badge>}
        </p>
        <p className="text-muted text-sm">
          <code>…{hint}</code> · Made {formatDate(createdAt)} ·{' '}
          {lastUsedAt ? `Used ${formatRelative(lastUsedAt)}` : 'Never used'}
        </p>
      </div>
      <Button size="sm" aria-label={`Revoke ${name}`} loading={revoke.isPending} onClick={askToRevoke}>
        Revoke
      </Button>
    </li>
  )
}
