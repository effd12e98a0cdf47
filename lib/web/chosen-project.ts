import { HOME_PATH } from './paths'

const STORAGE_KEY = 'tidings:project'

/** A link may name its project. Otherwise a tab keeps its own, and a new tab takes the last one chosen. */
export function readChosenProject(): string | null {
  return (
    new URLSearchParams(location.search).get('projectId') ??
    sessionStorage.getItem(STORAGE_KEY) ??
    localStorage.getItem(STORAGE_KEY)
  )
}

export function rememberProject(projectId: string): void {
  sessionStorage.setItem(STORAGE_KEY, projectId)
  localStorage.setItem(STORAGE_KEY, projectId)
}

/** Loads the page afresh, so that nothing of the last project lingers. */
export function openProject(projectId: string, path = HOME_PATH): void {
  rememberProject(projectId)
  location.assign(path)
}
