import { resolve } from 'node:path'
import envPaths from 'env-paths'
import { z } from 'zod'
import { OperatorError } from './operator-error'
import { storedSecretKey } from './secret-key'

export interface S3Config {
  endpoint: string
  bucket: string
  region: string
  accessKeyId: string
  secretAccessKey: string
}

export interface Config {
  port: number
  host: string
  /** An origin, with no trailing slash. */
  publicUrl: string
  dataDir: string
  databaseUrl?: string
  secretKey: string
  worker: boolean
  cronSecret?: string
  trustedHosts: string[]
  blueskyService: string
  plcUrl: string
  videoServiceUrl: string
  apiRateLimit: number
  smtpUrl?: string
  mailFrom?: string
  alertEmail?: string
  heartbeatUrl?: string
  metricsToken?: string
  logLevel: (typeof logLevels)[number]
  s3?: S3Config
}

const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const
const s3Settings = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const

const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL', abort: true })
const baseUrl = webUrl.transform((url) => url.replace(/\/+$/, ''))
const origin = webUrl
  .transform((url) => new URL(url))
  .refine((url) => url.href === `${url.origin}/`, 'must have no path, as in https://tidings.example.com')
  .transform((url) => url.origin)
const wholeNumber = z.string().regex(/^\d+$/, 'must be a whole number').transform(Number)

const settingsSchema = z
  .object({
    PORT: wholeNumber.refine((port) => port <= 65_535, 'must be at most 65535').default(3000),
    HOST: z.string().default('127.0.0.1'),
    PUBLIC_URL: origin.optional(),
    DATA_DIR: z.string().default(() => envPaths('tidings', { suffix: '' }).data),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'must look like postgres://user:password@host/database')
      .optional(),
    SECRET_KEY: z
      .string()
      .min(16, 'must be at least 16 characters; `openssl rand -hex 32` makes a good one')
      .optional(),
    WORKER: z.enum(['on', 'off'], 'must be on or off').default('on'),
    CRON_SECRET: z.string().optional(),
    TRUSTED_HOSTS: z
      .string()
      .transform((list) => list.toLowerCase().match(/[^\s,]+/g) ?? [])
      .refine((hosts) => !hosts.join().includes('/'), 'must list hosts, not URLs, as in pds.lan,10.0.0.5')
      .default([]),
    BLUESKY_SERVICE: baseUrl.default('https://bsky.social'),
    PLC_URL: baseUrl.default('https://plc.directory'),
    VIDEO_SERVICE_URL: baseUrl.default('https://video.bsky.app'),
    API_RATE_LIMIT: wholeNumber.default(6000),
    SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// URL' }).optional(),
    MAIL_FROM: z.string().optional(),
    ALERT_EMAIL: z.email('must be an email address').optional(),
    HEARTBEAT_URL: webUrl.optional(),
    METRICS_TOKEN: z.string().optional(),
    LOG_LEVEL: z.enum(logLevels, `must be one of ${logLevels.join(', ')}`).default('info'),
    S3_ENDPOINT: baseUrl.optional(),
    S3_BUCKET: z.string().optional(),
    S3_REGION: z.string().default('us-east-1'),
    S3_ACCESS_KEY_ID: z.string().optional(),
    S3_SECRET_ACCESS_KEY: z.string().optional(),
  })
  .superRefine((settings, check) => {
    const given = s3Settings.find((name) => settings[name])
    if (!given) return
    for (const name of s3Settings.filter((name) => !settings[name])) {
      check.addIssue({ code: 'custom', path: [name], message: `must be set, since ${given} is` })
    }
  })

/** Reads the settings from environment variables. An empty one counts as unset. */
export function readConfig(env: Record<string, string | undefined>): Config {
  const parsed = settingsSchema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value)),
  )
  if (!parsed.success) {
    throw new OperatorError(
      parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'),
    )
  }
  const settings = parsed.data
  const dataDir = resolve(settings.DATA_DIR)
  return {
    port: settings.PORT,
    host: settings.HOST,
    publicUrl: settings.PUBLIC_URL ?? localUrl(settings.HOST, settings.PORT),
    dataDir,
    databaseUrl: settings.DATABASE_URL,
    secretKey: settings.SECRET_KEY ?? storedSecretKey(dataDir),
    worker: settings.WORKER === 'on',
    cronSecret: settings.CRON_SECRET,
    trustedHosts: settings.TRUSTED_HOSTS,
    blueskyService: settings.BLUESKY_SERVICE,
    plcUrl: settings.PLC_URL,
    videoServiceUrl: settings.VIDEO_SERVICE_URL,
    apiRateLimit: settings.API_RATE_LIMIT,
    smtpUrl: settings.SMTP_URL,
    mailFrom: settings.MAIL_FROM,
    alertEmail: settings.ALERT_EMAIL,
    heartbeatUrl: settings.HEARTBEAT_URL,
    metricsToken: settings.METRICS_TOKEN,
    logLevel: settings.LOG_LEVEL,
    s3: s3Config(settings),
  }
}

/** The address at which this machine reaches a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`
}

function s3Config(settings: z.output<typeof settingsSchema>): S3Config | undefined {
  const { S3_ENDPOINT: endpoint, S3_BUCKET: bucket, S3_REGION: region } = settings
  const { S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = settings
  if (!endpoint || !bucket || !accessKeyId || !secretAccessKey) return undefined
  return { endpoint, bucket, region, accessKeyId, secretAccessKey }
}
