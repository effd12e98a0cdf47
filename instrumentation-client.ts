import { z } from 'zod'

// zod would try `new Function`, which the content security policy refuses.
z.config({ jitless: true })
