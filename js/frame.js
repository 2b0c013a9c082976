// The embed page's side of embed.js.
