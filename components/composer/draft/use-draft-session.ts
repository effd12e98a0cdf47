import { useEffect, useState, useSyncExternalStore } from 'react'
import { LIVE_INTERVAL_MS } from '@/lib/web/queries'
import { useAccounts, useApi, useProject } from '@/lib/web/workspace'
import { browserJournal } from './journal'
import { blankDraft } from './open'
import type { JournalEntry } from './ports'
import { createDraftServer } from './server'
import { DraftSession, type SessionState } from './session'

const TYPING_PAUSE_MS = 500

/** Gives a session its clock: it syncs after a pause in typing, now and then, and when the page comes or goes. */
export function useDraftSession(opened: JournalEntry): [SessionState, DraftSession] {
  const api = useApi()
  const accounts = useAccounts()
  const { id: projectId } = useProject()
  const [session] = useState(
    () =>
      new DraftSession(createDraftServer(api), browserJournal(projectId), opened, (accountIds) =>
        blankDraft(accounts, accountIds),
      ),
  )
  const state = useSyncExternalStore(session.subscribe, session.getState)

  useEffect(() => {
    const timer = setTimeout(session.sync, TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [session, state.composition])

  useEffect(() => {
    const mounted = new AbortController()
    const options = { signal: mounted.signal }
    const timer = setInterval(() => {
      if (!document.hidden || session.getState().unsaved) session.sync()
    }, LIVE_INTERVAL_MS)
    window.addEventListener('online', session.sync, options)
    window.addEventListener('pagehide', session.journalUnsaved, options)
    document.addEventListener('visibilitychange', session.sync, options)
    session.sync()
    return () => {
      mounted.abort()
      clearInterval(timer)
      session.sync()
    }
  }, [session])

  return [state, session]
}
