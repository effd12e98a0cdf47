#!/usr/bin/env node
// The installed `tidings` command. The bundle would crash at import on a Node that is too old.
import { onSupportedNode } from './node.js'

await onSupportedNode(() => import('../dist/main.js'))
