import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { makeScratchFolder, removeFolder } from '@/e2e/support/scratch'
import { readConfig } from './config'

const SECRET_KEY = 'a key of sixteen or more'

test('needs no settings, and generates one private key that it keeps', () => {
  const DATA_DIR = makeScratchFolder('config')
  onTestFinished(() => removeFolder(DATA_DIR))
  const config = readConfig({ DATA_DIR, DATABASE_URL: '' })

  expect(config).toMatchObject({ publicUrl: 'http://127.0.0.1:3000', worker: true, databaseUrl: undefined })
  expect(readFileSync(join(DATA_DIR, 'secret-key'), 'utf8')).toBe(`${config.secretKey}\n`)
  expect(statSync(join(DATA_DIR, 'secret-key')).mode & 0o777).toBe(0o600)
  expect(readConfig({ DATA_DIR }).secretKey).toBe(config.secretKey)
})

test.each([
  [{ HOST: '0.0.0.0', PORT: '8080' }, 'http://127.0.0.1:8080'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
  [{ PUBLIC_URL: 'https://Tidings.example.com/' }, 'https://tidings.example.com'],
])('%j is reached at %s', (env, publicUrl) => {
  expect(readConfig({ SECRET_KEY, ...env }).publicUrl).toBe(publicUrl)
})

test('reads a list of hosts however it is spaced', () => {
  expect(readConfig({ SECRET_KEY, TRUSTED_HOSTS: ' PDS.lan, localhost,' }).trustedHosts).toEqual([
    'pds.lan',
    'localhost',
  ])
})

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number.'],
  [{ PORT: '70000' }, 'PORT must be at most 65535.'],
  [{ PUBLIC_URL: 'tidings.example.com' }, 'PUBLIC_URL must be an http:// or https:// URL.'],
  [{ PUBLIC_URL: 'https://example.com/tidings' }, 'PUBLIC_URL must have no path'],
  [{ WORKER: 'false' }, 'WORKER must be on or off.'],
  [{ SECRET_KEY: 'short' }, 'SECRET_KEY must be at least 16 characters'],
  [{ DATABASE_URL: 'mysql://localhost/tidings' }, 'DATABASE_URL must look like postgres://'],
  [{ TRUSTED_HOSTS: 'http://pds.lan' }, 'TRUSTED_HOSTS must list hosts, not URLs'],
  [{ S3_BUCKET: 'media' }, 'S3_ENDPOINT must be set, since S3_BUCKET is.'],
])('refuses %j', (env, message) => {
  expect(() => readConfig({ SECRET_KEY, ...env })).toThrow(message)
})
