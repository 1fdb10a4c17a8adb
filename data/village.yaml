# A config for village.tmx. Every key is optional; docs/profiles.md has them all.
#
#   ./waybake bake data/village.tmx --config data/village.yaml --out village
#   ./waybake route village --profile swimmer --from 30,10 --to 44,5 --png swim.png

# How to read the map.
import:
  layer: Collision        # as --layer; this map would be read the same without it
  legend:                 # what a tile, colour, value or symbol stands for
    village:5: tree       # tile 5 of the tileset "village" becomes terrain named tree

# Prices for every profile. The tileset already gives road 0.8 and mud 3, and makes water a wall.
terrain:
  tree: wall

# Links for every profile, written here or as the path of a CSV file.
links:
  - {from: [5, 21], to: [17, 6], cost: 4, two_way: true}   # a cellar passage

profiles:
  default:                # 8 moves, no cutting of corners, one cell
  ogre:
    size: 2               # needs doors two cells wide
    terrain: {mud: 1.5}
  swimmer:
    terrain: {water: 0.5, road: 1}
  guard:
    moves: 4
    terrain: {mud: wall}
    links:
      - {from: [2, 2], to: [45, 2], cost: 0}               # one way, free, and for guards alone
  knight:
    moves: knight
  rat:
    corners: always       # slips between walls that meet at a corner
  frog:
    moves:                # each is a one-way jump; only its two ends must be ground
      - {dx: 1, dy: 0}    # the length is the straight line unless it is given
      - {dx: -1, dy: 0}
      - {dx: 0, dy: 1}
      - {dx: 0, dy: -1}
      - {dx: 4, dy: 0, length: 5}
      - {dx: -4, dy: 0, length: 5}

# sector: 256             # as --sector
# memory: 64m             # as --memory
