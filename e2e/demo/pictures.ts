import sharp from 'sharp'
import type { Client } from '@/lib/client'

const palettes = {
  dawn: ['#fde7c7', '#f6a96b', '#d9694a', '#8c3f4d'],
  harbour: ['#dcecf2', '#f7d488', '#5b9bb5', '#23506b'],
  meadow: ['#f3f1d3', '#f2c14e', '#8fb56a', '#3f6b4f'],
} as const
export type Palette = keyof typeof palettes

const descriptions: Record<Palette, string> = {
  dawn: 'An orange sun rising behind red hills',
  harbour: 'A pale sun over blue waves',
  meadow: 'A yellow sun above green slopes',
}

/** Uploads a landscape, and gives it as a post's `media` item. */
export async function attachPicture(client: Client, palette: Palette): Promise<{ id: string; alt: string }> {
  const { media } = await client.uploadMedia({ file: new Blob([await landscape(palette)]) })
  return { id: media.id, alt: descriptions[palette] }
}

/** A sun over two hills, so that the demo needs no image files. */
export function landscape(palette: Palette, width = 1200, height = 800): Promise<Buffer<ArrayBuffer>> {
  const [sky, sun, far, near] = palettes[palette]
  const svg = `
    <svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 120 80"
      preserveAspectRatio="xMidYMid slice">
      <rect width="120" height="80" fill="${sky}"/>
      <circle cx="72" cy="34" r="15" fill="${sun}"/>
      <path d="M0 52Q30 30 62 50T120 44V80H0Z" fill="${far}"/>
      <path d="M0 66Q40 74 70 60T120 64V80H0Z" fill="${near}"/>
    </svg>`
  return sharp(Buffer.from(svg)).jpeg().toBuffer() as Promise<Buffer<ArrayBuffer>>
}
