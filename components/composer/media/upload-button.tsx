import { useMutation } from '@tanstack/react-query'
import { Upload } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { useApi } from '@/lib/web/workspace'
import { FilePicker } from './file-picker'
import { UPLOAD_KEY } from './use-uploads'

interface UploadButtonProps {
  accept: string
  onUploaded: (mediaId: string) => void
  children: ReactNode
}

/** For one small file, in a dialog. */
export function UploadButton({ accept, onUploaded, children }: UploadButtonProps): ReactNode {
  const api = useApi()
  const upload = useMutation({
    mutationKey: UPLOAD_KEY,
    mutationFn: (file: File) => api.uploadMedia({ file }),
    onSuccess: ({ media }) => onUploaded(media.id),
  })
  return (
    <>
      <FilePicker accept={accept} onFiles={([file]) => file && upload.mutate(file)}>
        {(open) => (
          <Button size="sm" icon={Upload} loading={upload.isPending} onClick={open}>
            {children}
          </Button>
        )}
      </FilePicker>
      {upload.error && (
        <p role="alert" className="w-full text-danger text-sm">
          {upload.error.message}
        </p>
      )}
    </>
  )
}
