# Publishes a site folder on GitHub Pages. In the repository whose root holds site.toml:
#   1. save this file as .github/workflows/pages.yml;
#   2. under Settings > Pages, set the source to GitHub Actions;
#   3. add the Actions variable BRICKFALL_GIT, with the git URL of Brickfall.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    env:
      BRICKFALL_GIT: ${{ vars.BRICKFALL_GIT }}
    steps:
      - uses: actions/checkout@v4
      - name: Find the newest Brickfall
        id: newest
        run: |
          head=$(git ls-remote "${BRICKFALL_GIT:?add this Actions variable}" HEAD)
          echo "commit=${head%%[[:space:]]*}" >> "$GITHUB_OUTPUT"
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/.cargo/bin/brickfall
          key: brickfall-${{ steps.newest.outputs.commit }}
      - name: Build Brickfall
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          COMMIT: ${{ steps.newest.outputs.commit }}
        run: |
          rustup target add wasm32-unknown-unknown
          cargo install --locked --git "$BRICKFALL_GIT" --rev "$COMMIT" brickfall
      - uses: actions/configure-pages@v5
        id: pages
      - name: Export the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: brickfall export _site --site . --base-url "$BASE_URL"
      - uses: actions/upload-pages-artifact@v3
      - uses: actions/deploy-pages@v4
        id: deploy
