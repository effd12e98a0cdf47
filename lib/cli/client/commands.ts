import { type Command, InvalidArgumentError, Option } from 'commander'
import { dateOrders } from '@/lib/contract/imports'
import { postStatuses } from '@/lib/contract/post'
import { Problem } from '@/lib/contract/problems'
import { listAccounts } from './accounts'
import { cancel, move, retry } from './change'
import { importFile } from './import'
import { list, show } from './list'
import { nameOptions } from './name-options'
import { post } from './post'
import { openSession, type Session } from './session'

const TIME = 'with Z or an offset, such as 2027-03-01T09:00:00-05:00'

/** The commands that call a running server. They pass input on as it is, and the API judges it. */
export function addClientCommands(program: Command): void {
  const command = <Arguments extends unknown[]>(
    usage: string,
    description: string,
    run: (session: Session, ...args: Arguments) => Promise<void>,
  ): Command => {
    const added = program.command(usage).description(description)
    return added
      .helpGroup('Client commands (they need TIDINGS_API_KEY, and TIDINGS_URL):')
      .option('--json', "print the API's answer as JSON")
      .action((...args) =>
        run(openSession(added.opts()), ...(args as Arguments)).catch((error) => {
          throw error instanceof Problem ? nameOptions(error, added) : error
        }),
      )
  }

  command('post [text]', 'publish or schedule a post; with no text, or "-", it reads standard input', post)
    .addOption(accountOption())
    .option('--at <time>', `when, ${TIME}; or "next-slot"`)
    .option('--key <key>', 'the idempotency key: with the same key, running it again posts nothing more')
    .option('--media <file>', 'an image or video, as a path or a URL (repeatable)', collect)
    .option('--alt <text>', 'the alt text of each --media, in order (repeatable)', collect)
    .option('--thread <text>', 'a further part (repeatable)', collect)
    .option('--link <url>', "the link card; without this, the text's last URL")
    .option('--no-link', 'no link card')
    .option('--quote <post>', 'the URL of a post to quote')
    .option('--reply-to <post>', 'the URL of a post to reply to')
    .option('--lang <code>', 'a language (repeatable)', collect)
    .option('--label <label>', 'a content label (repeatable)', collect)
    .option('--wait', 'wait for a scheduled post too')

  command('list', 'list posts, the latest due first', list)
    .option('--account <handle>', 'only this account (repeatable)', collect)
    .option('--status <status>', `${postStatuses.join(', ')} (repeatable)`, collect)
    .option('--from <time>', 'due at or after this')
    .option('--to <time>', 'due before this')
    .option('--search <words>', 'words that the text must hold')
    .option('--limit <count>', 'how many', parseCount, 20)
    .option('--cursor <cursor>', 'where the page before ended')

  command('show <post-id>', 'show a post, its targets and its attempts', show)
  command('cancel <post-id>', 'cancel a scheduled post', cancel)
  command('move <post-id>', 'move a scheduled post, which gives it a new id', move).requiredOption(
    '--at <time>',
    `the new time, ${TIME}`,
  )
  command('retry <post-id>', 'post again to the accounts on which a post failed', retry).option(
    '--at <time>',
    `when, ${TIME}`,
  )

  command('import <file>', 'schedule the rows of a CSV or XLSX file', importFile)
    .option('--account <handle>', 'for rows that name no account (repeatable)', collect)
    .option('--time-zone <zone>', 'for times that name no zone, such as Europe/Paris')
    .addOption(new Option('--date-order <order>', 'for dates such as 03/04/2027').choices(dateOrders))
    .option('--dry-run', 'only show what would happen')
    .option('--replace', 'let changed rows replace their earlier posts')

  command('accounts', "list the project's accounts", listAccounts)
}

function accountOption(): Option {
  return new Option('--account <handle>', "an account's handle, DID or id (repeatable)")
    .argParser(collect)
    .makeOptionMandatory()
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value]
}

function parseCount(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('Use a whole number.')
  return Number(value)
}
