export type { Account } from '@/lib/contract/accounts'
export type { Post, Target } from '@/lib/contract/post'
export { Problem } from '@/lib/contract/problems'
export { type CallOptions, type Client, type ClientOptions, createClient, urlOf } from './client'
