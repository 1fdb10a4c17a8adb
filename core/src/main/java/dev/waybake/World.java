package dev.waybake;

import dev.waybake.live.LiveMap;
import dev.waybake.live.Overlay;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;

/** Baked tables and the edits that every NPC shares. Any thread may use it. */
public final class World extends Edits {
    /** Edits are always counted from this map, whatever has been baked since. */
    private final GridMap original;

    private final BakeOptions options;
    private volatile State state;

    /** A world without edits. Many worlds can share one set of tables. */
    public World(RouteTables tables) {
        super(tables.map().info());
        original = tables.map();
        options = tables.options();
        state = new State(tables, Overlay.EMPTY, Overlay.EMPTY);
    }

    /** The tables that queries now use. */
    public RouteTables tables() {
        return state.tables();
    }

    /** A navigator for the default profile that follows this world's edits. */
    public Navigator navigator() {
        return navigator(Profile.DEFAULT.name());
    }

    /** A navigator for the named profile that follows this world's edits. */
    public Navigator navigator(String profile) {
        return new Navigator(this, profile);
    }

    /** An NPC of the default profile, with no edits of its own yet. */
    public Npc npc() {
        return npc(Profile.DEFAULT.name());
    }

    /** An NPC of the named profile, with no edits of its own yet. */
    public Npc npc(String profile) {
        return new Npc(this, profile);
    }

    @Override
    void publish(Overlay edits) {
        state = new State(state.tables(), state.bakedIn(), edits);
    }

    @Override
    int highestCost() {
        return Integer.MAX_VALUE;
    }

    State state() {
        return state;
    }

    GridMap original() {
        return original;
    }

    /** The place of a profile among the bake's; an unknown name is refused with the valid ones. */
    int profileIndex(String name) {
        String known = tables().profile(name).profile().name();
        int index = 0;
        while (!options.profiles().get(index).name().equals(known)) {
            index++;
        }
        return index;
    }

    Profile profile(int index) {
        return options.profiles().get(index);
    }

    int profileCount() {
        return options.profiles().size();
    }

    LiveMap liveMap(State moment, int index) {
        return new LiveMap(moment.tables().profile(profile(index).name()), original, profile(index), moment.bakedIn());
    }

    /** The world at one moment: its tables, the edits that they were baked with, and its edits now. */
    record State(RouteTables tables, Overlay bakedIn, Overlay edits) {}
}
