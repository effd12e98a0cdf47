import clsx from 'clsx'
import { FileSpreadsheet } from 'lucide-react'
import { type DragEvent, type ReactNode, useState } from 'react'
import { FilePicker } from '@/components/composer/media/file-picker'
import { Banner } from '@/components/ui/banner'
import { Button, buttonClasses } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/states'
import { MAX_IMPORT_BYTES } from '@/lib/contract/imports'
import { sampleFileUrl } from './sample-file'

export function DropZone({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const [isOver, setIsOver] = useState(false)
  const [refusal, setRefusal] = useState<string>()

  function take([file, ...others]: File[]): void {
    if (!file) return
    if (others.length > 0) setRefusal('Drop one file at a time.')
    else if (file.size > MAX_IMPORT_BYTES)
      setRefusal(`${file.name} is over ${MAX_IMPORT_BYTES / 2 ** 20} MB. Split it, and import each part.`)
    else onFile(file)
  }

  function follow(event: DragEvent): void {
    event.preventDefault()
    setIsOver(event.type === 'dragover')
    if (event.type === 'drop') take([...event.dataTransfer.files])
  }

  return (
    <>
      {refusal && <Banner tone="danger">{refusal}</Banner>}
      <section
        aria-label="File to import"
        onDragOver={follow}
        onDragLeave={follow}
        onDrop={follow}
        className={clsx('rounded-card', isOver && 'bg-accent-soft ring-2 ring-accent')}
      >
        <EmptyState
          icon={FileSpreadsheet}
          title="Drop a CSV or Excel file here"
          description="One post to a row. Files made for Buffer, Hootsuite, Publer or SocialBee work as they are. You see every row before anything is scheduled."
          action={
            <>
              <FilePicker accept=".csv,.tsv,.txt,.xlsx" onFiles={take}>
                {(open) => (
                  <Button variant="primary" onClick={open}>
                    Choose a file
                  </Button>
                )}
              </FilePicker>
              <a href={sampleFileUrl()} download="tidings-sample.csv" className={buttonClasses()}>
                Download a sample
              </a>
            </>
          }
        />
      </section>
    </>
  )
}
