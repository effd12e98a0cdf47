/** The start of every key of this screen. */
export const webhooksKey = ['webhooks'] as const
