import type { Context } from '@/lib/context'
import type {
  AccessLevel,
  Operation,
  OperationTable,
  ParsedInputOf,
  ResultOf,
} from '@/lib/contract/operation'
import type { Actor, SignedInUser } from '@/lib/services/actor'

/** Where a handler sets what its result does not say. */
export interface Reply {
  status: number
  headers: Record<string, string>
}

type Caller<Access> = Access extends AccessLevel
  ? { actor: Actor }
  : Access extends 'user'
    ? { user: SignedInUser }
    : unknown

/** An authorised, validated call. */
type Call<Op extends Operation> = Caller<Op['access']> & {
  input: ParsedInputOf<Op>
  request: Request
  reply: Reply
}

export type Handlers<Table extends OperationTable> = {
  [Name in keyof Table]: (ctx: Context, call: Call<Table[Name]>) => Promise<ResultOf<Table[Name]> | Response>
}
