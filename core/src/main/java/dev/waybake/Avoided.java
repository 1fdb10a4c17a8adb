package dev.waybake;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.router.Router;
import org.jspecify.annotations.Nullable;

/** What a route kept clear of besides the map's walls, so that reshaping it can do the same. */
final class Avoided {
    /** They are not copied, since a whole army may share one large set. */
    private @Nullable Blockers blockers;

    private long version;
    private @Nullable CellSet cells;
    private boolean hasCells;

    void set(@Nullable Blockers units) {
        blockers = units;
        version = units == null ? 0 : units.version();
        hasCells = false;
    }

    void copy(CellSet walls) {
        if (cells == null) {
            cells = new CellSet();
        }
        cells.copy(walls);
        blockers = null;
        hasCells = true;
    }

    /** Whether it can still tell what they were. */
    boolean isKnown() {
        return blockers == null || blockers.version() == version;
    }

    /** Begins a query, with these as walls, for a route that starts at x, y. */
    Router raise(Navigator nav, int x, int y) {
        if (!hasCells || cells == null) {
            return nav.live(blockers, x, y);
        }
        Router router = nav.walled();
        router.map().walls().set(cells);
        return router;
    }
}
