package dev.waybake.internal.search;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.live.Changes;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Moves;

/**
 * Keeps a flood right while the map changes. It drops the labels that rested on a step that is gone or dearer, and
 * floods again from round them and round the changes, so its work follows the cells whose distances change.
 */
public final class FloodRepair implements Changes.Cache {
    /** Mending a label takes about as long as making this many afresh. */
    private static final int FRESH_PER_MENDED = 6;

    private static final int ALWAYS_MENDED = 512;

    private final LiveMap map;
    private final Rules rules;
    private final LiveSpace space;
    private final CellSearch flood;
    private final boolean backward;
    /** The cells whose steps may have changed. */
    private final IntIndex suspects = new IntIndex();

    private final IntList dropped = new IntList();
    private final IntList retries = new IntList();
    private long version;
    private int allowance;

    public FloodRepair(LiveMap map, CellSearch flood, boolean backward) {
        this.map = map;
        this.flood = flood;
        this.backward = backward;
        rules = map.rules();
        space = new LiveSpace(map);
    }

    /** Notes that the flood has just begun. */
    public void begin() {
        version = map.changes().version();
    }

    /** Catches up with the map. It says false if the flood had better begin again, and then it must. */
    public boolean mend(Goals sources) {
        if (version == map.changes().version()) {
            return true;
        }
        allowance = ALWAYS_MENDED + flood.count() / FRESH_PER_MENDED;
        suspects.clear();
        retries.clear();
        version = map.changes().replay(version, this);
        flood.interrupt(retries);
        for (int i = 0; i < suspects.size() && allowance > 0; i++) {
            int cell = suspects.key(i);
            if (flood.at(cell) < Rules.NEVER && !isSupported(cell)) {
                dropFrom(cell);
            }
            retries.add(cell);
            // A link that was no use may be so now that this end is ground.
            for (int link = space.links(cell, !backward) - 1; link >= 0; link--) {
                retries.add(space.cell(link));
            }
        }
        while (allowance > 0 && !retries.isEmpty()) {
            int cell = retries.pop();
            if (flood.at(cell) < Rules.NEVER) {
                flood.retry(cell);
            }
        }
        for (int i = 0; i < suspects.size() && allowance > 0; i++) {
            if (map.isGround(suspects.key(i)) && sources.contains(suspects.key(i))) {
                flood.addSource(suspects.key(i), 0);
            }
        }
        return allowance > 0;
    }

    @Override
    public void forget(int key, long cells) {
        int reach = rules.reach();
        for (long left = cells; left != 0 && allowance > 0; left &= left - 1) {
            int cell = Chunk.cellAt(key, Long.numberOfTrailingZeros(left));
            allowance -= (2 * reach + 1) * (2 * reach + 1);
            for (int y = Cell.y(cell) - reach; y <= Cell.y(cell) + reach; y++) {
                for (int x = Cell.x(cell) - reach; x <= Cell.x(cell) + reach; x++) {
                    if (map.contains(x, y)) {
                        suspects.add(Cell.at(x, y));
                    }
                }
            }
            for (int link = space.links(cell, backward) - 1; link >= 0; link--) {
                suspects.add(space.cell(link));
            }
        }
    }

    @Override
    public void forgetLinks() {
        forgetAll();
    }

    @Override
    public void forgetAll() {
        allowance = 0;
    }

    private boolean isSupported(int cell) {
        int parent = flood.parent(cell);
        if (parent == Cell.NONE) {
            return map.isGround(cell);
        }
        for (int edge = space.list(cell, !backward) - 1; edge >= 0; edge--) {
            if (space.cell(edge) == parent && flood.at(parent) + space.cost(edge) <= flood.at(cell)) {
                return true;
            }
        }
        return false;
    }

    /** Drops a cell's label and all that came from it, and notes their other neighbours. */
    private void dropFrom(int root) {
        boolean hasLinks = map.hasLinks();
        dropped.clear();
        drop(root);
        while (allowance-- > 0 && !dropped.isEmpty()) {
            int cell = dropped.pop();
            int moves = flood.dropChildren(cell, dropped, retries) ? 0 : rules.count();
            for (int move = 0; move < moves; move++) {
                visit(cell, Cell.x(cell) + rules.dx(move), Cell.y(cell) + rules.dy(move));
                if (rules.moves() == Moves.CUSTOM) {
                    visit(cell, Cell.x(cell) - rules.dx(move), Cell.y(cell) - rules.dy(move));
                }
            }
            for (int side = 0; side < 2 && hasLinks; side++) {
                for (int link = space.links(cell, side == 0) - 1; link >= 0; link--) {
                    visit(cell, Cell.x(space.cell(link)), Cell.y(space.cell(link)));
                }
            }
        }
    }

    private void visit(int from, int x, int y) {
        if (map.contains(x, y) && flood.at(Cell.at(x, y)) < Rules.NEVER) {
            if (flood.parent(Cell.at(x, y)) == from) {
                drop(Cell.at(x, y));
            } else {
                retries.add(Cell.at(x, y));
            }
        }
    }

    private void drop(int cell) {
        flood.dropLabel(cell);
        dropped.add(cell);
    }
}
