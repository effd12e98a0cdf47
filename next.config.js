/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  agentRules: false,
  // `npm test` checks types. Checking them again would only slow down the first start.
  typescript: { ignoreBuildErrors: true },
  // The optimiser is a public endpoint that no page uses.
  images: { unoptimized: true },
  redirects: async () => [
    { source: '/', destination: '/queue', permanent: false },
    { source: '/settings', destination: '/settings/accounts', permanent: false },
  ],
  headers: async () => [
    {
      source: '/:path*',
      headers: [
        { key: 'X-Content-Type-Options', value: 'nosniff' },
        { key: 'X-Frame-Options', value: 'DENY' },
        // Setup, reset and invitation links hold a token, which must not reach another site.
        { key: 'Referrer-Policy', value: 'same-origin' },
        { key: 'Cross-Origin-Opener-Policy', value: 'same-origin' },
        { key: 'Permissions-Policy', value: 'camera=(), microphone=(), geolocation=()' },
      ],
    },
  ],
}

export default config
