import { z } from 'zod'
import { nameSchema } from './fields'
import type { OperationTable } from './operation'
import { maxDelaySchema } from './posts'

export const roles = ['viewer', 'editor', 'owner'] as const
export type Role = (typeof roles)[number]

export const projectSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    maxDelaySeconds: z.int(),
    pausedAt: z.string().nullable(),
    createdAt: z.string(),
  })
  .meta({ id: 'Project' })
export type Project = z.infer<typeof projectSchema>

const updateProjectSchema = z.strictObject({
  name: nameSchema.optional(),
  maxDelaySeconds: maxDelaySchema.optional().describe('For posts created from now on.'),
})
export type UpdateProjectInput = z.output<typeof updateProjectSchema>

const attentionSchema = z.object({
  failedPosts: z.int().describe('Failures that nobody has retried or dismissed.'),
  failedFollowUps: z
    .int()
    .describe('Reposts and deletions that failed, and that nobody has released or cancelled.'),
  troubledPosts: z.int().describe('Waiting posts with something in their way.'),
  heldPosts: z.int().describe('Posts that fell due during a pause.'),
  stuckSeries: z.int().describe('Repeating posts whose next post cannot be scheduled.'),
  outages: z
    .array(z.object({ from: z.string(), to: z.string() }))
    .describe('Recent times when no worker ran.'),
})
export type Attention = z.infer<typeof attentionSchema>

const oneProject = z.object({ project: projectSchema })

export const projectOperations = {
  createProject: {
    method: 'POST',
    path: '/projects',
    summary: 'Start another project',
    access: 'user',
    body: z.strictObject({ name: nameSchema }),
    response: oneProject,
    statuses: [201],
  },
  getProject: {
    method: 'GET',
    path: '/project',
    summary: 'Get the project',
    access: 'read',
    response: oneProject,
  },
  updateProject: {
    method: 'PATCH',
    path: '/project',
    summary: 'Rename the project or set its lateness limit',
    access: 'manage',
    body: updateProjectSchema,
    response: oneProject,
    repeatable: true,
  },
  getAttention: {
    method: 'GET',
    path: '/project/attention',
    summary: 'Count what needs a person',
    access: 'read',
    response: z.object({ attention: attentionSchema }),
  },
} as const satisfies OperationTable
