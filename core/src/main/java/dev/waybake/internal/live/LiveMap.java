package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.Bodies;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Ground;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Stops;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.util.Divisors;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The map as one NPC finds it, held as its difference from a <em>base</em>, the map that was baked or given. That is the
 * same whatever edits led to it. It belongs to one thread at a time, and changes only when that thread says so, in time
 * proportional to the change.
 */
public final class LiveMap implements Ground {

    final Patches patches;
    final Walls walls;
    final PricedGround unedited;
    final Links bakedLinks;
    /** With those that the profile is denied. Their ends are special for every NPC. */
    final Links declaredLinks;

    final Permits permits;

    final BakedGround baked;
    final long bakedFences;

    private final Rules rules;
    private final Bodies body;
    private final Layers layers;
    private final Patcher patcher;
    private final boolean bakedSymmetric;
    private final boolean bakedOneWayFences;
    private final long area;
    private final Changes changes = new Changes();
    private final Clutter clutter = new Clutter(this);
    private Terms terms = Terms.NONE;

    private long editsVersion;

    private long weighedVersion = -1;
    private boolean ownEditsMayHelp;
    private int costGrain;
    private boolean groundIsClear;

    /** It first shows the base: the original map with the edits {@code bakedIn}. */
    public LiveMap(GridMap base, Adjacency adjacency, Profile profile, GridMap original, Overlay bakedIn) {
        rules = adjacency.rules();
        body = Bodies.of(profile);
        walls = new Walls(body.size(), changes);
        baked = adjacency.ground();
        unedited = new PricedGround(base, profile, rules.grid(), baked);
        bakedLinks = new Links(adjacency.allLinks());
        declaredLinks =
                adjacency.deniedToo().equals(adjacency.allLinks()) ? bakedLinks : new Links(adjacency.deniedToo());
        bakedOneWayFences = base.countFences(true) > 0;
        bakedFences = base.countFences(true) + base.countFences(false);
        area = base.drawnCells();
        bakedSymmetric = rules.isSymmetric() && bakedLinks.index.isSymmetric();
        patches = new Patches(Math.max(baked.width(), baked.height()));
        permits = new Permits(
                original.info(),
                profile,
                base.equals(original)
                        ? bakedLinks
                        : new Links(UsableLinks.onAnyGround(original.info(), profile, profile.denied())));
        layers = new Layers(original, bakedIn, profile, rules.grid(), unedited.prices, permits);
        notePrices();
        UsableLinks.declared(base.info(), profile, List.of()).forEach(link -> noteCost(link.hundredths()));
        patcher = new Patcher(this, body, layers);
        patcher.repatch();
    }

    /** Shows the world's edits, an NPC's own, and its terms. */
    @SuppressWarnings("ReferenceEquality")
    public void follow(Overlay shared, Overlay own, Terms ownTerms) {
        editsVersion += patcher.noteDifferences(layers.shared, shared) ? 1 : 0;
        editsVersion += patcher.noteDifferences(layers.own, own) ? 1 : 0;
        layers.shared = shared;
        layers.own = own;
        boolean hadExtra = !permits.extra.isEmpty();
        boolean retagged = permits.take(ownTerms);
        if (retagged) {
            changes.addLinks();
            patcher.gainsVersion += hadExtra || hasGains() ? 1 : 0;
            patcher.newLinksVersion += hadExtra || !permits.extra.isEmpty() ? 1 : 0;
        }
        long repriced = ownTerms.prices() == terms.prices() ? 0 : unedited.reprice(ownTerms.prices());
        if (retagged || repriced != 0) {
            patcher.noteTerms(repriced, repriced & unedited.rewalled, retagged);
        }
        if (repriced != 0) {
            changes.addAll();
            if (unedited.rewalled != 0) {
                clutter.forget();
            }
            notePrices();
            patcher.gainsVersion++;
        }
        terms = ownTerms;
        patcher.repatch();
    }

    /** Whether the NPC's own edits may change the body's cost or steps somewhere in this square. */
    public boolean hasOwnEditsNear(int left, int top, int side) {
        return layers.own.isNear(
                Math.max(0, left - body.margin()), Math.max(0, top - body.margin()), body.sideAround(side));
    }

    /**
     * Shows, on some terms, the edits that another map of the same world and profile does. It leaves out the temporary walls,
     * and the NPC's own edits if none of them can shorten a route.
     */
    public void follow(LiveMap other, Terms onTerms) {
        follow(other.layers.shared, other.ownEditsMayHelp() ? other.layers.own : Overlay.EMPTY, onTerms);
        noteCost(other.costGrain());
    }

    /** Terms that many NPCs share: the profile's prices, and tags that leave no link out that this NPC may take. */
    public Terms commonTerms() {
        return permits.commonTerms();
    }

    /** That of the original map. */
    public MapInfo info() {
        return layers.info();
    }

    public Terms terms() {
        return terms;
    }

    public Walls walls() {
        return walls;
    }

    /** The cost for the body, with edits and temporary walls. */
    @Override
    public int cost(int x, int y) {
        return !baked.contains(x, y) || walls.stops(Cell.at(x, y)) ? Costs.WALL : editedCost(x, y);
    }

    /** The cost of this one cell, with edits but without temporary walls; a wall off the map. */
    public int cellCost(int x, int y) {
        // Patches are quicker to read than the layers, but hold the costs of bodies.
        return body.isPlain() && baked.contains(x, y) ? editedCost(x, y) : layers.cellCost(x, y);
    }

    @Override
    public int stops(int x, int y) {
        Patch patch = patches.hasFences() && baked.contains(x, y) ? patches.at(Cell.at(x, y)) : null;
        return patch == null ? baked.stops(x, y) : patch.stops[Chunk.bitOf(Cell.at(x, y))] & 0xff;
    }

    @Override
    public boolean hasStops() {
        return baked.hasStops() || patches.hasFences();
    }

    /** Copies the stops of a square, row by row, and returns the array; null if there are none. */
    public byte @Nullable [] copyStops(int left, int top, int side, byte[] out) {
        return hasStops() && Stops.copy(this, left, top, side, side, out) ? out : null;
    }

    /** Whether a fence may stop some move but not the move back. */
    public boolean hasOneWayFences() {
        return rules.moves() != Moves.CUSTOM
                && (bakedOneWayFences || (patches.hasFences() && layers.mayHaveOneWayFences()));
    }

    /** Whether any cell may have {@link #fencesAt}. */
    public boolean hasFences() {
        return layers.hasFences();
    }

    /** One cell's {@code GridMap.fencesAt}, with edits; none off the map. */
    public int fencesAt(int x, int y) {
        return layers.fencesAt(x, y);
    }

    /** Whether one cell blocks sight, with edits and whatever the NPC pays for it; off the map it does. */
    public boolean blocksSight(int x, int y) {
        // Costs are quicker to read than the layers.
        return !(groundIsClear && cellCost(x, y) != Costs.WALL) && layers.blocksSight(x, y);
    }

    /** Copies the body costs of a square, which may hang over the map's edge, row by row. */
    public void copyCosts(int left, int top, int side, int[] out) {
        unedited.copyCosts(left, top, side, out);
        int right = Math.min(left + side, width());
        int bottom = Math.min(top + side, height());
        for (int y = Math.max(0, top) & -Chunk.SIDE;
                y < bottom && !(patches.isEmpty() && walls.isEmpty());
                y += Chunk.SIDE) {
            for (int x = Math.max(0, left) & -Chunk.SIDE; x < right; x += Chunk.SIDE) {
                Patch patch = patches.at(Cell.at(x, y));
                long walled = walls.maskOf(Cell.at(x, y));
                for (long cells = patch == null ? walled : walled | patch.priced; cells != 0; cells &= cells - 1) {
                    int bit = Long.numberOfTrailingZeros(cells);
                    int column = x - left + (bit & 7);
                    int row = y - top + (bit >> 3);
                    if ((column | row) >= 0 && Math.max(column, row) < side) {
                        out[row * side + column] =
                                patch == null || (walled >>> bit & 1) != 0 ? Costs.WALL : patch.costs[bit];
                    }
                }
            }
        }
    }

    public boolean contains(int x, int y) {
        return baked.contains(x, y);
    }

    public boolean isGround(int cell) {
        return cost(Cell.x(cell), Cell.y(cell)) != Costs.WALL;
    }

    /** Whether a link or a forbidden move may start or end within this rectangle; if not, the costs say all. */
    public boolean hasSpecialSteps(int left, int top, int width, int height) {
        for (int y = Math.max(0, top) & -Chunk.SIDE; y < Math.min(top + height, baked.height()); y += Chunk.SIDE) {
            for (int x = Math.max(0, left) & -Chunk.SIDE; x < Math.min(left + width, baked.width()); x += Chunk.SIDE) {
                if (specialCells(Cell.at(x, y)) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a link or a forbidden move may start or end on this cell. */
    public boolean isSpecial(int cell) {
        return (specialCells(Chunk.keyOf(cell)) >>> Chunk.bitOf(cell) & 1) != 0;
    }

    /** Whether a forbidden move starts or ends on this cell. */
    public boolean endsBannedMove(int cell) {
        Patch patch = patches.at(cell);
        return patch != null && (patch.banEnds >>> Chunk.bitOf(cell) & 1) != 0;
    }

    /** Is shown rectangles by their top-left and bottom-right cells. */
    public interface BoxVisitor {
        void visit(int first, int last);
    }

    /** Shows rectangles of the map that between them hold all its ground. */
    public void forEachGroundBox(BoxVisitor visitor) {
        for (int top = 0; top < height(); top += GridMap.BLOCK) {
            for (int left = 0; left < width(); left += GridMap.BLOCK) {
                if (unedited.mayHaveGroundAround(left, top)) {
                    visitor.visit(
                            Cell.at(left, top),
                            Cell.at(
                                    Math.min(width(), left + GridMap.BLOCK) - 1,
                                    Math.min(height(), top + GridMap.BLOCK) - 1));
                }
            }
        }
        for (Patch patch : patches.gains) {
            if (patch.cheaper != 0) {
                visitor.visit(Chunk.first(patch.key, patch.cheaper), Chunk.last(patch.key, patch.cheaper));
            }
        }
    }

    /** The cells of the base, less its large blank parts. */
    public long area() {
        return area;
    }

    /** Whether it is the map that was baked. */
    public boolean isUnedited() {
        return patches.isEmpty() && walls.isEmpty() && !unedited.isRepriced() && !permits.differ();
    }

    /** True only if every route costs what the way back does. */
    public boolean isSymmetric() {
        return bakedSymmetric && !patches.hasOneWayStep() && !hasOneWayFences() && permits.keepSymmetry();
    }

    /** Whether some step is cheaper than in the bake, or new. */
    public boolean hasGains() {
        return !patches.gains.isEmpty() || unedited.isCheapened() || !permits.extra.isEmpty();
    }

    /** Whether some kind of terrain is cheaper than baked, so that baked distances bound nothing. */
    public boolean hasCheaperPrices() {
        return unedited.isCheapened();
    }

    /** Roughly the memory of its patches. */
    public long bytes() {
        return (long) Patch.BYTES * patches.count();
    }

    /** The chunks that differ from the base. */
    public int editedChunks() {
        return patches.count();
    }

    /** True only if all ground has one cost, and there are no fences. */
    public boolean isFlat() {
        return unedited.hasOneCost()
                && unedited.usualCost() == unedited.bakedUsualCost
                && patches.roughness() == 0
                && bakedFences == 0;
    }

    /** How broken up its ground is, temporary walls aside. */
    public Clutter clutter() {
        return clutter;
    }

    /** Hundredths that divide every cost of ground or of a link that it has ever shown. */
    public int costGrain() {
        return Math.max(1, costGrain);
    }

    /** The hundredths of the base's dearest ground. */
    public int dearestBaseGround() {
        return unedited.dearest();
    }

    /** No ground costs fewer hundredths than this. */
    public int cheapestGround() {
        return Math.min(unedited.cheapest(), patches.leastCost());
    }

    /** Whether some edited ground is cheaper than any of the base. */
    public boolean isUndercut() {
        return patches.leastCost() < unedited.usualCost();
    }

    /** Whether it may have any link. */
    public boolean hasLinks() {
        return linkCount() > 0;
    }

    /** About how many links it has. */
    public int linkCount() {
        return patches.linkedCount() + baseLinks().size() + permits.extra.size();
    }

    /** The profile's links on the base, some of which may be gone. */
    public List<Link> baseLinks() {
        return bakedLinks.index.all();
    }

    /** Fills {@code out} with every other link that can be taken, and perhaps some that cannot, in no useful order. */
    public void listNewLinks(List<Link> out) {
        out.clear();
        for (int i = 0; i < permits.extra.size(); i++) {
            out.add(permits.extra.get(i));
        }
        for (int p = 0; p < patches.gains.size() && patches.linkedCount() > 0; p++) {
            Patch patch = patches.gains.get(p);
            for (int i = 0; patch.hasNewLink && i < patch.links.size(); i++) {
                Link link = patch.links.get(i);
                if (link != null) {
                    out.add(link);
                }
            }
        }
    }

    /** The cell where a link is entered. */
    public int from(Link link) {
        return bakedLinks.index.from(link);
    }

    public int to(Link link) {
        return bakedLinks.index.to(link);
    }

    /** A number that stays the same only while this map does. */
    public long version() {
        return editsVersion + changes.version();
    }

    /** The changes to the body's costs and steps. */
    public Changes changes() {
        return changes;
    }

    /** The side of the body. */
    public int size() {
        return body.size();
    }

    public int width() {
        return baked.width();
    }

    public int height() {
        return baked.height();
    }

    public Rules rules() {
        return rules;
    }

    /** A number that stays the same only while the steps that are cheaper than baked do, temporary walls aside. */
    public long gainsVersion() {
        return patcher.gainsVersion;
    }

    /** A number that stays the same only while {@link #listNewLinks} does. */
    public long newLinksVersion() {
        return patcher.newLinksVersion;
    }

    public boolean bansMove(int from, int to) {
        return layers.bansMove(from, to);
    }

    /** The cheapest link from one cell to another. */
    @Nullable
    Link link(int from, int to) {
        return layers.link(from, to);
    }

    /** The last of the cheapest moves that lead from one cell to another, whatever the ground; -1 if there is none. */
    public int moveBetween(int from, int to) {
        return rules.moveBy(Cell.x(to) - Cell.x(from), Cell.y(to) - Cell.y(from));
    }

    /** A bit for each cell of a chunk that {@link #isSpecial}. */
    public long specialCells(int key) {
        Patch patch = patches.at(key);
        return (patch == null ? 0 : patch.stepEnds)
                | (declaredLinks.ends.chunks() == 0 ? 0 : declaredLinks.ends.maskOf(key));
    }

    void noteCost(int hundredths) {
        costGrain = costGrain == 1 ? 1 : (int) Divisors.greatest(hundredths, costGrain);
    }

    private boolean ownEditsMayHelp() {
        if (weighedVersion != version()) {
            weighedVersion = version();
            ownEditsMayHelp = layers.ownEditsMayHelp();
        }
        return ownEditsMayHelp;
    }

    private void notePrices() {
        groundIsClear = layers.isGroundClear();
        noteCost(body.besideWalls());
        for (int price : unedited.prices) {
            noteCost(price);
        }
    }

    private int editedCost(int x, int y) {
        Patch patch = patches.isEmpty() ? null : patches.at(Cell.at(x, y));
        int bit = Chunk.bitOf(Cell.at(x, y));
        return patch == null || (patch.priced >>> bit & 1) == 0 ? unedited.cost(x, y) : patch.costs[bit];
    }
}
