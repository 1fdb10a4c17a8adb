package dev.waybake.internal.live;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.edit.ChunkTrie;
import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Ground;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The map as one NPC finds it, held as its difference from the bake, which is the same whatever edits led to it. It
 * belongs to one thread, and changes only when that thread says so, in time proportional to the change.
 */
public final class LiveMap implements Ground {
    /** Something that is worked out from the map, and must hear when that changes. */
    public interface Cache {
        /** Notes that some cells of a chunk have changed, in their cost or their steps. */
        void forget(int key, long cells);

        void forgetAll();
    }

    private static final CellSet NO_WALLS = new CellSet();

    final Patches patches;
    final PricedGround unedited;
    final Links bakedLinks;

    private final BakedProfile tables;
    private final BakedGround baked;
    private final Layers layers;
    private final PatchReader reader;
    private final Overlay bakedIn;
    private final boolean bakedSymmetric;
    private final List<Cache> caches = new ArrayList<>();
    private final IntList edited = new IntList();
    private final IntIndex affected = new IntIndex();
    private int[] ownPrices = {};
    private long version;
    private long gainsVersion;

    /** The tables were baked from the original map and profile with the edits {@code bakedIn}, which it first shows. */
    public LiveMap(BakedProfile tables, GridMap original, Profile profile, Overlay bakedIn) {
        this.tables = tables;
        this.bakedIn = bakedIn;
        baked = tables.ground();
        unedited = new PricedGround(tables);
        bakedLinks = new Links(tables.map().info(), tables.profile());
        bakedSymmetric = tables.rules().isSymmetric() && bakedLinks.index.isSymmetric();
        patches = new Patches(Math.max(baked.width(), baked.height()));

        layers = new Layers(original, profile, unedited.prices);
        layers.shared = bakedIn;
        reader = new PatchReader(this, layers, bakedIn);
        // No bake holds banned moves.
        bakedIn.steps().forEach(step -> {
            edited.add(Chunk.keyOf(step.from()));
            edited.add(Chunk.keyOf(step.to()));
        });
        repatch();
    }

    /** Shows the world's edits, an NPC's own, and its hundredths by kind of terrain, which must never change. */
    public void follow(Overlay shared, Overlay own, int[] prices) {
        shared.chunks.listDifferences(layers.shared.chunks, edited);
        own.chunks.listDifferences(layers.own.chunks, edited);
        version += edited.isEmpty() ? 0 : 1;
        layers.shared = shared;
        layers.own = own;
        if (prices != ownPrices && unedited.reprice(prices)) {
            shared.chunks.listDifferences(ChunkTrie.EMPTY, edited);
            own.chunks.listDifferences(ChunkTrie.EMPTY, edited);
            bakedIn.chunks.listDifferences(ChunkTrie.EMPTY, edited);
            layers.walls.listDifferences(NO_WALLS, edited);
            caches.forEach(Cache::forgetAll);
            gainsVersion++;
            version++;
        }
        ownPrices = prices;
        repatch();
    }

    /** Makes these cells, and no others, walls for bodies but not for sight. The set is copied. */
    public void setWalls(CellSet cells) {
        layers.walls.listDifferences(cells, edited);
        layers.walls.copy(cells);
        repatch();
    }

    public void clearWalls() {
        if (!layers.walls.isCleared()) {
            setWalls(NO_WALLS);
        }
    }

    /** The cost for the body, with edits and temporary walls. */
    @Override
    public int cost(int x, int y) {
        Patch patch = patches.isEmpty() || !baked.contains(x, y) ? null : patches.at(Cell.at(x, y));
        return patch == null ? unedited.cost(x, y) : patch.costs[Chunk.bitOf(Cell.at(x, y))];
    }

    /** The cost of this one cell, with edits but without temporary walls; a wall off the map. */
    public int cellCost(int x, int y) {
        return layers.cellCost(x, y);
    }

    /** Copies the body costs of a rectangle, which may hang over the map's edge, row by row. */
    public void copyCosts(int left, int top, int width, int height, int[] out) {
        unedited.copyCosts(left, top, width, height, out);
        int right = Math.min(left + width, baked.width());
        int bottom = Math.min(top + height, baked.height());
        for (int y = Math.max(0, top) & -Chunk.SIDE; y < bottom && !patches.isEmpty(); y += Chunk.SIDE) {
            for (int x = Math.max(0, left) & -Chunk.SIDE; x < right; x += Chunk.SIDE) {
                Patch patch = patches.at(Cell.at(x, y));
                if (patch != null) {
                    patch.copyCosts(left, top, width, height, out);
                }
            }
        }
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

    /** Whether it is the map that was baked. */
    public boolean isUnedited() {
        return patches.isEmpty() && !unedited.isRepriced();
    }

    /** True only if every route costs what the way back does. */
    public boolean isSymmetric() {
        return bakedSymmetric && !patches.hasOneWayStep();
    }

    /** Whether some step is cheaper than in the bake, or new. */
    public boolean hasGains() {
        return !patches.gains.isEmpty() || unedited.isCheapened();
    }

    /** Whether some kind of terrain is cheaper than baked, so that baked distances bound nothing. */
    public boolean hasCheaperPrices() {
        return unedited.isCheapened();
    }

    /** No ground costs fewer hundredths than this. */
    public int cheapestGround() {
        int least = unedited.cheapest();
        for (int p = 0; p < patches.gains.size(); p++) {
            least = Math.min(least, patches.gains.get(p).least);
        }
        return least;
    }

    /** Fills {@code out} with every link that can be taken, and perhaps some that cannot, in no useful order. */
    public void listLinks(List<Link> out) {
        out.clear();
        for (int i = 0; i < bakedLinks.index.all().size(); i++) {
            out.add(bakedLinks.index.all().get(i));
        }
        for (int p = 0; p < patches.gains.size(); p++) {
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
        return version;
    }

    public BakedProfile tables() {
        return tables;
    }

    public void keepCurrent(Cache cache) {
        caches.add(cache);
    }

    public int width() {
        return baked.width();
    }

    public int height() {
        return baked.height();
    }

    public Rules rules() {
        return tables.rules();
    }

    /** A number that stays the same only while the steps that are cheaper than baked do. */
    public long gainsVersion() {
        return gainsVersion;
    }

    boolean bansMove(int from, int to) {
        return layers.bansMove(from, to);
    }

    /** The cheapest link from one cell to another. */
    @Nullable
    Link link(int from, int to) {
        return layers.link(from, to);
    }

    /** The cheapest move that leads from one cell to another, whatever the ground; -1 if there is none. */
    int moveBetween(int from, int to) {
        Rules rules = rules();
        int best = -1;
        for (int move = 0; move < rules.count(); move++) {
            if (rules.dx(move) == Cell.x(to) - Cell.x(from)
                    && rules.dy(move) == Cell.y(to) - Cell.y(from)
                    && (best < 0 || rules.length(move) < rules.length(best))) {
                best = move;
            }
        }
        return best;
    }

    private long specialCells(int key) {
        Patch patch = patches.at(key);
        return (patch == null ? 0 : patch.stepEnds) | (bakedLinks.ends.isCleared() ? 0 : bakedLinks.ends.maskOf(key));
    }

    /** Brings up to date every chunk from which a body reaches into an edited one. */
    private void repatch() {
        int reach = (layers.span - 1) * Chunk.SIDE;
        while (!edited.isEmpty()) {
            int key = edited.pop();
            for (int y = Math.max(0, Cell.y(key) - reach); y <= Cell.y(key); y += Chunk.SIDE) {
                for (int x = Math.max(0, Cell.x(key) - reach); x <= Cell.x(key); x += Chunk.SIDE) {
                    affected.add(Cell.at(x, y));
                }
            }
        }
        for (int i = 0; i < affected.size(); i++) {
            repatch(affected.key(i));
        }
        affected.clear();
    }

    private void repatch(int key) {
        Patch old = patches.at(key);
        Patch patch = patches.blank(key);
        reader.read(patch);
        long differing = old == null ? patch.changed | patch.stepEnds : patch.differences(old);
        boolean wasGain = old != null && old.gainIndex >= 0;
        if (old != null) {
            patches.remove(old);
        }
        if ((patch.changed | patch.stepEnds) == 0) {
            patches.recycle(patch);
        } else {
            patches.add(patch);
        }
        if (differing != 0) {
            for (int i = 0; i < caches.size(); i++) {
                caches.get(i).forget(key, differing);
            }
            version++;
            if (wasGain || (differing & specialCells(key)) != 0 || patches.hasGainNear(key, rules().reach())) {
                gainsVersion++;
            }
        }
    }
}
