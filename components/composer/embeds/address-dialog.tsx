import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog, DialogActions } from '@/components/ui/dialog'
import { Field, Input } from '@/components/ui/field'
import { Form } from '@/components/ui/form'
import { httpUrlSchema } from '@/lib/contract/fields'
import { parsePostUrl } from '@/lib/core/post-url'

const page = {
  example: 'https://example.com/news',
  help: 'Use a full address that begins with https://.',
  accepts: (address: string) => httpUrlSchema.safeParse(address).success,
}

const post = {
  example: 'https://bsky.app/profile/…/post/…',
  help: 'That is not a link to a Bluesky post. Copy one from the post’s share menu.',
  accepts: (address: string) => parsePostUrl(address) !== undefined,
}

const kinds = {
  link: { title: 'Add a link card', ...page },
  quote: { title: 'Quote a post', ...post },
  reply: { title: 'Reply to a post', ...post },
}

interface AddressDialogProps {
  kind: keyof typeof kinds
  onChoose: (address: string) => void
  onClose: () => void
}

export function AddressDialog({ kind, onChoose, onClose }: AddressDialogProps): ReactNode {
  const { title, example, help, accepts } = kinds[kind]
  const [address, setAddress] = useState('')
  const [refused, setRefused] = useState<string>()

  function submit(): void {
    if (accepts(address)) {
      onChoose(address)
      onClose()
    } else {
      setRefused(address)
    }
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={submit} error={null}>
        <Field label="Address" error={refused === address ? help : undefined}>
          <Input
            inputMode="url"
            autoCapitalize="none"
            placeholder={example}
            value={address}
            onChange={(event) => setAddress(event.target.value.trim())}
          />
        </Field>
        <DialogActions>
          <Button type="submit" variant="primary">
            Add
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  )
}
