'use client'

import { type ReactNode, useState } from 'react'
import { NoAccounts } from '@/components/accounts/no-accounts'
import { Field, Select } from '@/components/ui/field'
import { Section } from '@/components/ui/page'
import { Loaded, Skeleton } from '@/components/ui/states'
import { userTimeZone } from '@/lib/web/time'
import { useAccounts } from '@/lib/web/workspace'
import { ScheduleEditor } from './schedule-editor'
import { useSchedules } from './use-schedules'

export function SlotsScreen(): ReactNode {
  const accounts = useAccounts()
  const query = useSchedules()
  const [chosenId, setChosenId] = useState<string>()
  const accountId = (accounts.find(({ id }) => id === chosenId) ?? accounts[0])?.id

  const accountField = (
    <Field label="Account">
      <Select value={accountId} onChange={({ target }) => setChosenId(target.value)}>
        {accounts.map(({ id, handle }) => (
          <option key={id} value={id}>
            @{handle}
          </option>
        ))}
      </Select>
    </Field>
  )

  return (
    <Section
      title="Posting slots"
      description="The times of the week at which an account posts. “Next slot” in the composer takes the first that is free. Changing them moves no scheduled post."
    >
      {accountId ? (
        <Loaded query={query} skeleton={<Skeleton className="h-96" />}>
          {(schedules) => (
            <ScheduleEditor
              stored={
                schedules.find((each) => each.accountId === accountId) ?? {
                  accountId,
                  timeZone: userTimeZone(),
                  slots: [],
                }
              }
              accountField={accountField}
            />
          )}
        </Loaded>
      ) : (
        <NoAccounts />
      )}
    </Section>
  )
}
