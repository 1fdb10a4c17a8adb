package dev.waybake;

import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.edit.SavedEdits;
import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.space.Cell;
import dev.waybake.map.BadInputException;
import dev.waybake.map.CellSide;
import dev.waybake.map.Costs;
import dev.waybake.map.Fence;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * Changes to the map, for the whole {@link World} or for one {@link Npc}. Any thread may edit while others query: a
 * query sees every edit that returned before it began, and never part of an edit or of a {@link #batch}. An edit off
 * the map, or with an impossible cost, throws {@link BadInputException} and changes nothing.
 */
public abstract class Edits {
    /** How many edits {@link #undo} can take back. */
    public static final int UNDO_DEPTH = 256;

    final Setting setting;

    private final MapInfo map;
    private final int voidKind;
    private final Deque<Overlay> history = new ArrayDeque<>(0);
    private Overlay draft;
    private boolean inBatch;

    Edits(Setting setting, Overlay first) {
        this.setting = setting;
        map = setting.info();
        voidKind = map.blankKind();
        draft = first;
    }

    /** Makes a cell a wall for every profile. */
    public final void block(int x, int y) {
        block(x, y, 1, 1);
    }

    /** Makes a rectangle a wall for every profile. */
    public final void block(int left, int top, int width, int height) {
        setCells(left, top, width, height, (x, y) -> Costs.WALL);
    }

    /** Makes a cell, even a baked wall, ground of cost 1 for every profile. */
    public final void open(int x, int y) {
        open(x, y, 1, 1);
    }

    /** Makes a rectangle ground of cost 1 for every profile. */
    public final void open(int left, int top, int width, int height) {
        cost(left, top, width, height, 1);
    }

    /** Makes a cell ground of this cost for every profile. */
    public final void cost(int x, int y, double cost) {
        cost(x, y, 1, 1, cost);
    }

    /** Makes a rectangle ground of this cost for every profile. */
    public final void cost(int left, int top, int width, int height, double cost) {
        int hundredths = hundredths(cost, "The edit at " + left + "," + top);
        setCells(left, top, width, height, (x, y) -> hundredths);
    }

    /** Makes a cell the named kind of terrain, which each profile prices or bans as it does the rest of that kind. */
    public final void set(int x, int y, String terrain) {
        set(x, y, 1, 1, terrain);
    }

    /** Makes a rectangle the named kind of terrain. An unknown name is refused with the valid ones. */
    public final void set(int left, int top, int width, int height, String terrain) {
        int value = Overlay.ofKind(setting.checkKind(map.kindNamed(terrain)));
        setCells(left, top, width, height, (x, y) -> value);
    }

    /** Gives each cell of a rectangle its own cost, row by row; infinity makes a wall. */
    public final void paste(int left, int top, int width, int height, double[] costs) {
        if (costs.length != (long) width * height) {
            throw new BadInputException(
                    "There are " + costs.length + " costs for " + width + " by " + height + " cells; give one a cell");
        }
        String what = "A cell pasted at " + left + "," + top;
        int first = (top - map.originY()) * width + left - map.originX();
        setCells(left, top, width, height, (x, y) -> {
            double cost = costs[y * width + x - first];
            return cost == Double.POSITIVE_INFINITY ? Costs.WALL : hundredths(cost, what);
        });
    }

    /** Drops the edit of a cell, which goes back to the map's terrain or, for an NPC, to what the world has. */
    public final void revert(int x, int y) {
        revert(x, y, 1, 1);
    }

    /** Drops the edits of the cells in a rectangle. */
    public final void revert(int left, int top, int width, int height) {
        setCells(left, top, width, height, (x, y) -> Overlay.UNEDITED);
    }

    /** Adds a one-way link at a total cost of 0 or more. Of several links between two cells, the cheapest counts. */
    public final void link(int x, int y, int toX, int toY, double cost) {
        link(new Link(x, y, toX, toY, cost));
    }

    /** Adds a one-way link, which may have a tag. */
    public final synchronized void link(Link link) {
        setting.checkSummable(link.hundredths(), "The link from " + link.fromX() + "," + link.fromY());
        commit(draft.withStep(new StepEdit(
                cell(link.fromX(), link.fromY()), cell(link.toX(), link.toY()), false, false, List.of(link))));
    }

    /**
     * Forbids going straight from the first cell to the second, by link or by move. Diagonals still pass; to stop those too,
     * put up a {@link #fence}. A link that is added later can be used.
     */
    public final synchronized void unlink(int x, int y, int toX, int toY) {
        commit(draft.withStep(new StepEdit(cell(x, y), cell(toX, toY), true, true, List.of())));
    }

    /** Removes the links from the first cell to the second, baked ones too, and leaves any move between them. */
    public final synchronized void removeLink(int x, int y, int toX, int toY) {
        commit(draft.withStep(new StepEdit(cell(x, y), cell(toX, toY), false, true, List.of())));
    }

    /** Drops what {@link #link}, {@link #unlink} and {@link #removeLink} did from the first cell to the second. */
    public final synchronized void revertStep(int x, int y, int toX, int toY) {
        commit(draft.withoutStep(cell(x, y), cell(toX, toY)));
    }

    /** Puts a fence on the side of a cell, which stops steps both ways, and sight. */
    public final void fence(int x, int y, CellSide side) {
        fence(new Fence(x, y, side));
    }

    /** Puts up a fence. A one-way fence leaves the other way as it is. */
    public final synchronized void fence(Fence fence) {
        commit(draft.withFences(draft.fences.with(checked(fence), map)));
    }

    /** Takes down any fence on the side of a cell, a baked one too, whichever way it stops. */
    public final synchronized void unfence(int x, int y, CellSide side) {
        commit(draft.withFences(draft.fences.without(checked(new Fence(x, y, side)), map, true)));
    }

    /** Drops what {@link #fence} and {@link #unfence} did on the side of a cell. */
    public final synchronized void revertFence(int x, int y, CellSide side) {
        commit(draft.withFences(draft.fences.without(checked(new Fence(x, y, side)), map, false)));
    }

    /** Drops every edit of a cell, a step or a fence. */
    public final synchronized void revertAll() {
        commit(Overlay.EMPTY);
    }

    /**
     * Runs code whose edits to this object count as one: queries see none of them until it returns, and none is kept if
     * it throws.
     */
    public final synchronized void batch(Runnable edits) {
        Overlay before = draft;
        Overlay after;
        boolean nested = inBatch;
        inBatch = true;
        try {
            edits.run();
            after = draft;
        } finally {
            draft = before;
            inBatch = nested;
        }
        commit(after);
    }

    /** Takes back the last edit or batch, and says whether there was one. */
    public final synchronized boolean undo() {
        requireNoBatch("undo");
        if (history.isEmpty()) {
            return false;
        }
        draft = history.removeLast();
        publish(draft);
        return true;
    }

    /** The edits as bytes for a saved game; for an NPC, with its profile, prices and tags. */
    public final synchronized byte[] save() {
        return save(draft);
    }

    /**
     * Replaces the edits with saved ones, and forgets what could be undone. Bytes that are damaged, or that were saved on
     * another map, are refused.
     */
    public final synchronized void restore(byte[] bytes) {
        requireNoBatch("restore");
        SavedEdits saved = setting.restore(bytes);
        publish(saved);
        draft = saved.edits();
        history.clear();
    }

    /** All that a saved game holds of this object, given its cells and steps. */
    abstract byte[] save(Overlay edits);

    /** Shows restored edits to queries. The caller holds the lock. */
    abstract void publish(SavedEdits saved);

    /** Shows the edits to queries. The caller holds the lock. */
    abstract void publish(Overlay edits);

    private synchronized void commit(Overlay edits) {
        if (!inBatch) {
            if (history.size() == UNDO_DEPTH) {
                history.removeFirst();
            }
            history.addLast(draft);
            publish(edits);
        }
        draft = edits;
    }

    final int hundredths(double cost, String what) {
        return setting.checkSummable(Costs.ofGround(cost, what), what);
    }

    private void requireNoBatch(String call) {
        if (inBatch) {
            throw new IllegalStateException(call + " cannot be part of a batch; call it before or after");
        }
    }

    private synchronized void setCells(int left, int top, int width, int height, IntBinaryOperator valueAt) {
        int corner = cell(left, top);
        if (width < 1 || height < 1 || width > map.width() - Cell.x(corner) || height > map.height() - Cell.y(corner)) {
            throw new BadInputException("The rectangle of " + width + " by " + height + " cells at " + left + "," + top
                    + " is empty or leaves the map; " + keepWithin());
        }
        commit(draft.withCells(
                Cell.x(corner),
                Cell.y(corner),
                width,
                height,
                (x, y) -> isVoid(x, y) ? Overlay.UNEDITED : valueAt.applyAsInt(x, y)));
    }

    private int cell(int x, int y) {
        if (!map.contains(x, y)) {
            throw new BadInputException("Cell " + x + "," + y + " is off the map; " + keepWithin());
        }
        if (isVoid(x - map.originX(), y - map.originY())) {
            throw new BadInputException("Cell " + x + "," + y + " lies between areas; keep edits within one");
        }
        return Cell.at(x - map.originX(), y - map.originY());
    }

    private boolean isVoid(int column, int row) {
        return voidKind != 0 && setting.original.kindAt(column, row) == voidKind;
    }

    private Fence checked(Fence fence) {
        map.checkFence(fence);
        return fence;
    }

    private String keepWithin() {
        return "keep edits within " + map.extent();
    }
}
