package dev.waybake;

import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.edit.SavedEdits;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Costs;
import dev.waybake.map.MapInfo;
import java.util.Arrays;

/**
 * One NPC's profile and private edits, which lie on top of its world's. It holds no scratch, so a game can have many:
 * see {@link Navigator#actFor}.
 */
public final class Npc extends Edits {
    private final World world;
    private volatile State state;

    Npc(World world, String profile) {
        super(world.setting, Overlay.EMPTY);
        this.world = world;
        state = State.plain(setting.options.indexOf(profile));
    }

    /** The world that it lives in. */
    public World world() {
        return world;
    }

    /** The name of its profile. */
    public String profile() {
        return setting.profile(state.profile()).name();
    }

    /** Gives it another of the world's profiles; its edits and prices stay. */
    public synchronized void setProfile(String name) {
        state = new State(setting.options.indexOf(name), state.edits(), state.prices());
    }

    /**
     * Gives a kind of terrain another cost for this NPC alone; infinity makes it a wall. Cells with their own cost keep
     * it.
     */
    public synchronized void reprice(String terrain, double cost) {
        MapInfo map = setting.info();
        int kind = map.kindNamed(terrain);
        int hundredths = cost == Double.POSITIVE_INFINITY ? Costs.WALL : hundredths(cost, "Terrain '" + terrain + "'");
        int[] prices = Arrays.copyOf(state.prices(), Math.max(state.prices().length, kind + 1));
        Arrays.fill(prices, state.prices().length, prices.length, Overlay.UNEDITED);
        prices[kind] = hundredths;
        state = new State(state.profile(), state.edits(), prices);
    }

    /** Goes back to its profile's prices for all terrain. */
    public synchronized void revertPrices() {
        state = new State(state.profile(), state.edits(), State.NO_PRICES);
    }

    @Override
    byte[] save(Overlay edits) {
        return setting.save(profile(), state.prices(), edits);
    }

    @Override
    void publish(SavedEdits saved) {
        if (saved.profile().isEmpty()) {
            throw new BadInputException("These are a world's saved edits; restore them in a world, not in an NPC");
        }
        state = new State(setting.options.indexOf(saved.profile()), saved.edits(), saved.prices());
    }

    @Override
    void publish(Overlay edits) {
        state = new State(state.profile(), edits, state.prices());
    }

    State state() {
        return state;
    }

    /** An NPC at one moment. Its prices are hundredths by kind of terrain, or unedited, and are never changed. */
    @SuppressWarnings("ArrayRecordComponent")
    record State(int profile, Overlay edits, int[] prices) {
        static final int[] NO_PRICES = {};

        static State plain(int profile) {
            return new State(profile, Overlay.EMPTY, NO_PRICES);
        }
    }
}
