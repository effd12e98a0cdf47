import { useMutation, useQueryClient } from '@tanstack/react-query'
import { useEffect, useEffectEvent, useState } from 'react'
import { toastError } from '@/components/ui/toast'
import { MAX_IMAGES } from '@/lib/contract/content'
import { newId } from '@/lib/core/ids'
import { useProject } from '@/lib/web/workspace'
import { useComposer } from '../composer-context'
import type { Part } from '../model/composition'
import { changeMedia } from '../model/edits'
import { uploadFile } from './upload-file'
import { mediaKey, useMedia } from './use-media'

/** Marks a mutation that the post must wait for. */
export const UPLOAD_KEY = ['upload']

export interface PendingUpload {
  id: string
  file: File
  progress: number
  controller: AbortController
}

export interface Uploads {
  pending: PendingUpload[]
  add: (files: File[]) => void
  cancel: (upload: PendingUpload) => void
}

const isVideo = (file: File): boolean => file.type.startsWith('video/')

/** A part's files go up one after another, so that they are attached in the order in which they were chosen. */
export function useUploads(part: Part): Uploads {
  const { edit } = useComposer()
  const { id: projectId } = useProject()
  const queryClient = useQueryClient()
  const first = useMedia(part.media?.[0]?.id)
  const [pending, setPending] = useState<PendingUpload[]>([])
  const forget = ({ id }: PendingUpload): void => setPending((all) => all.filter((each) => each.id !== id))

  const { mutate } = useMutation({
    mutationKey: UPLOAD_KEY,
    scope: { id: `part-${part.key}` },
    mutationFn: ({ id, file, controller }: PendingUpload) =>
      uploadFile(projectId, {
        file,
        signal: controller.signal,
        onProgress: (progress) =>
          setPending((all) => all.map((each) => (each.id === id ? { ...each, progress } : each))),
      }),
    onSuccess(media) {
      queryClient.setQueryData(mediaKey(media.id), media)
      edit(changeMedia(part.key, (attached) => [...attached, { id: media.id }]))
    },
    onError(error, { file }) {
      if (error.name !== 'AbortError') toastError(`${file.name} was not added`, error)
    },
    onSettled: (_media, _error, upload) => forget(upload),
  })

  // Left running, an upload would hold up the post with nothing on screen to cancel.
  const abandon = useEffectEvent(() => {
    for (const { controller } of pending)
      controller.abort(new Error('Its part was closed during the upload.'))
  })
  useEffect(() => () => abandon(), [])

  function add(files: File[]): void {
    const total = (part.media?.length ?? 0) + pending.length + files.length
    const hasVideo = first?.kind === 'video' || [...pending.map(({ file }) => file), ...files].some(isVideo)
    if (total > (hasVideo ? 1 : MAX_IMAGES)) {
      const rule = `A post holds up to ${MAX_IMAGES} images, or one video. Add a part to the thread for more.`
      toastError('There is no room for that', new Error(rule))
      return
    }
    const added = files.map((file) => ({
      id: newId('req'),
      file,
      progress: 0,
      controller: new AbortController(),
    }))
    setPending((all) => [...all, ...added])
    for (const upload of added) mutate(upload)
  }

  function cancel(upload: PendingUpload): void {
    upload.controller.abort()
    forget(upload)
  }

  return { pending, add, cancel }
}
