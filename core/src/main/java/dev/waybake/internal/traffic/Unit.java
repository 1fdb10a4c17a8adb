package dev.waybake.internal.traffic;

import dev.waybake.internal.live.CellBits;
import dev.waybake.internal.space.Cell;
import dev.waybake.map.Link;
import org.jspecify.annotations.Nullable;

/** One body in traffic. It is sent to a <em>goal</em>, which others may share, and rests on a <em>place</em> of its own. */
public final class Unit {
    /** The ticks of the clock in one step. */
    static final long TICKS = 1 << 20;

    /** It is stuck once it has come no nearer in the time of this many of its moves. */
    static final int PATIENCE = 32;

    /** A stuck unit is restless in one of four spells of this many moves. */
    private static final int SPELL = 3;

    final int number;
    final Footing footing;
    final int size;
    final Way way = new Way();

    int cell;
    int goal;
    /** {@link Cell#NONE} until it is near its goal. */
    int place = Cell.NONE;

    /** The ticks from one move to the next, and the first at which it may move again. */
    long period = TICKS;

    long readyAt;
    /** The fewest moves that it has had left, and the steps since then. */
    int fewest;

    int stalled;
    boolean holds;
    /** Whether no route leads to its goal, so that its place is where it found that out. */
    boolean lost;
    /** Whether its way leads through units that hold their ground, there being no other. */
    boolean barred;
    /** Whether things have changed since its way was planned. */
    boolean stale;
    /** Whether it is among those that have somewhere to go. */
    boolean active;

    @Nullable
    Link link;

    // Within one step.
    /** Where it will be; {@link Cell#NONE} until it has chosen. */
    int next = Cell.NONE;
    /** Whether it is waiting to hear from those that it pushes. */
    boolean pushing;
    /** One behind it that must be let by before it enters a corridor. */
    @Nullable
    Unit overtaker;

    Unit(int number, Footing footing, int cell) {
        this.number = number;
        this.footing = footing;
        this.cell = cell;
        size = footing.size();
        goal = cell;
    }

    public int number() {
        return number;
    }

    public Footing footing() {
        return footing;
    }

    public int cell() {
        return cell;
    }

    /** The link that it took in the last step, if it took one. */
    public @Nullable Link link() {
        return link;
    }

    public boolean holds() {
        return holds;
    }

    public boolean isLost() {
        return lost;
    }

    public boolean isResting() {
        return cell == place;
    }

    public boolean isStuck() {
        return barred || stalled >= patience();
    }

    /** Lets it move in this share of the steps. */
    public void setSpeed(double share) {
        long before = period;
        period = Math.round(TICKS / share);
        readyAt += readyAt == 0 ? 0 : period - before;
    }

    long patience() {
        return PATIENCE * period / TICKS;
    }

    /** Whether it now moves by lot, as one that has long been stuck does in short spells, to break a cycle of moves. */
    boolean isRestless(long clock) {
        return stalled >= 2 * PATIENCE
                && !barred
                && stalled >= 2 * patience()
                && lot(clock / (SPELL * period)) >>> 62 == 0;
    }

    /** Bits that look random, and are the same for the same unit and seed. */
    long lot(long seed) {
        long bits = (seed * 0x9E3779B97F4A7C15L + number) * 0xBF58476D1CE4E5B9L;
        return (bits ^ bits >>> 31) * 0x94D049BB133111EBL;
    }

    /** Whether its body, were it anchored at one cell, would overlap another's at another. */
    boolean overlaps(int anchor, Unit other, int otherAnchor) {
        return depthIn(anchor, other, otherAnchor) > 0;
    }

    /** How many cells its body, were it anchored here, would have to shift to let another go on after its next move. */
    int hindrance(int anchor, Unit other) {
        int most = 0;
        for (int move = 1; move < Math.min(size + other.size, other.way.size()); move++) {
            most = Math.max(most, depthIn(anchor, other, other.way.at(move)));
        }
        return most;
    }

    private int depthIn(int anchor, Unit other, int otherAnchor) {
        int dx = Cell.x(otherAnchor) - Cell.x(anchor);
        int dy = Cell.y(otherAnchor) - Cell.y(anchor);
        return Math.min(Math.min(size - dx, other.size + dx), Math.min(size - dy, other.size + dy));
    }

    int area() {
        return size * size;
    }

    /** One of the {@link #area} cells of its body, were it anchored here. */
    int part(int anchor, int index) {
        return index == 0 ? anchor : anchor + Cell.offset(index % size, index / size);
    }

    /** Whether its body, were it anchored here, would cover any of some cells. */
    boolean meets(CellBits cells, int anchor) {
        for (int i = 0; i < area(); i++) {
            if (cells.has(part(anchor, i))) {
                return true;
            }
        }
        return false;
    }

    void takeBodyFrom(CellBits cells, int anchor) {
        for (int i = 0; i < area(); i++) {
            cells.remove(part(anchor, i));
        }
    }

    void addBodyTo(CellBits cells, int anchor) {
        for (int i = 0; i < area(); i++) {
            cells.add(part(anchor, i));
        }
    }
}
