'use client'

import { type ReactNode, useState } from 'react'
import { useHandleOf } from '@/components/posts/account-avatar'
import { DateTimeField } from '@/components/posts/date-time-field'
import { Button } from '@/components/ui/button'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Field, Select } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { useAction } from '@/components/ui/use-action'
import { useFields } from '@/components/ui/use-fields'
import type { Target } from '@/lib/client'
import type { FollowUp } from '@/lib/contract/follow-ups'
import { HOUR, SECOND } from '@/lib/core/durations'
import { queryKeys } from '@/lib/web/queries'
import { formatDuration } from '@/lib/web/time'
import { useAccounts, useApi } from '@/lib/web/workspace'

const DELAYS_MS = [1, 3, 6, 12, 24, 72, 168].map((hours) => hours * HOUR)

const wording = {
  repost: {
    title: 'Repost',
    description: 'It replaces that account’s earlier repost, so the post rises in feeds again.',
  },
  delete: {
    title: 'Delete from Bluesky',
    description: 'The post goes for good, with its likes and reposts. Tidings keeps its text.',
  },
}

interface FollowUpDialogProps {
  kind: FollowUp['kind']
  postId: string
  /** Those that are on Bluesky or will be. */
  targets: Target[]
  onClose: () => void
}

export function FollowUpDialog({ kind, postId, targets, onClose }: FollowUpDialogProps): ReactNode {
  const api = useApi()
  const accounts = useAccounts()
  const handleOf = useHandleOf()
  const isRepost = kind === 'repost'
  const publishedAt = targets.find((target) => target.publishedAt)?.publishedAt
  const delays = DELAYS_MS.filter((ms) => !publishedAt || Date.parse(publishedAt) + ms > Date.now())
  const [at, setAt] = useState<string | null>(null)
  const { values, bind } = useFields({
    targetId: isRepost ? (targets[0]?.id ?? '') : '',
    accountId: '',
    when: publishedAt ? 'now' : String(delays[0]),
  })

  const create = useAction({
    run: () =>
      api.createFollowUp({
        postId,
        kind,
        targetId: values.targetId || undefined,
        accountId: values.accountId || undefined,
        afterSeconds: Number(values.when) / SECOND || undefined,
        at: (values.when === 'at' && at) || undefined,
      }),
    refresh: [queryKeys.posts],
    onSuccess: onClose,
  })

  return (
    <Dialog {...wording[kind]} onClose={onClose}>
      <Form onSubmit={create.mutate} error={create.error}>
        {targets.length > 1 && (
          <Field label="The post on">
            <Select {...bind('targetId')}>
              {!isRepost && <option value="">Every account</option>}
              {targets.map(({ id, accountId }) => (
                <option key={id} value={id}>
                  {handleOf(accountId)}
                </option>
              ))}
            </Select>
          </Field>
        )}
        {isRepost && accounts.length > 1 && (
          <Field label="Reposted by">
            <Select {...bind('accountId')}>
              <option value="">The account that posted it</option>
              {accounts.map(({ id }) => (
                <option key={id} value={id}>
                  {handleOf(id)}
                </option>
              ))}
            </Select>
          </Field>
        )}
        <Field label="When">
          <Select {...bind('when')}>
            {publishedAt && <option value="now">Now</option>}
            {delays.map((ms) => (
              <option key={ms} value={ms}>
                {formatDuration(ms)} after publishing
              </option>
            ))}
            <option value="at">At an exact time</option>
          </Select>
        </Field>
        {values.when === 'at' && <DateTimeField value={at} onChange={setAt} />}
        <DialogActions>
          <Button type="submit" variant={isRepost ? 'primary' : 'danger'} loading={create.isPending}>
            {isRepost ? 'Repost' : 'Delete'} {values.when === 'now' ? 'now' : 'later'}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  )
}
