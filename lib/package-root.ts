import { dirname } from 'node:path'

/** The folder that holds package.json. This file is one level below it, and so is each file of the bundle. */
export const packageRoot: string = dirname(import.meta.dirname)
