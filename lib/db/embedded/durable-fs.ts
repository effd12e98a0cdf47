import fs from 'node:fs'
import { NodeFS } from '@electric-sql/pglite/nodefs'

/** The parts of Emscripten's file system that are used here. */
interface NodeFileSystem {
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number }
  realPath(node: unknown): string
  tryFSOperation(operation: () => void): void
}

/** PGlite's file system ignores fsync. This one passes it on, so that a commit outlives a power cut. */
export class DurableFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args)
    emscriptenOpts.preRun?.push((module) =>
      addFsync((module as unknown as { NODEFS: NodeFileSystem }).NODEFS),
    )
    return { emscriptenOpts }
  }
}

function addFsync(files: NodeFileSystem): void {
  files.stream_ops.fsync = ({ nfd, node }) => {
    files.tryFSOperation(() => (nfd === undefined ? syncPath(files.realPath(node)) : fs.fsyncSync(nfd)))
    return 0
  }
}

export function syncPath(path: string): void {
  const descriptor = fs.openSync(path, 'r')
  try {
    fs.fsyncSync(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}
