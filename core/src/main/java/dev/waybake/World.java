package dev.waybake;

import dev.waybake.internal.edit.EditedMap;
import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.edit.SavedEdits;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Rules;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Baked tables and the edits that every NPC shares. Any thread may use it. */
public final class World extends Edits {
    /** Edits are always counted from this map, whatever has been baked since. */
    private final GridMap original;

    private final BakeOptions options;
    private final int highestCost;
    private volatile State state;
    private volatile @Nullable String originalDigest;

    /** A world without edits. Many worlds can share one set of tables. */
    public World(RouteTables tables) {
        super(tables.map().info());
        original = tables.map();
        options = tables.options();
        state = new State(tables, Overlay.EMPTY, Overlay.EMPTY);
        highestCost = highestCost(original, options);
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

    /** Starts to bake the map as it now stands, on a new daemon thread. */
    public Rebake rebake() {
        return rebake(task -> {
            Thread thread = new Thread(task, "waybake-rebake");
            thread.setDaemon(true);
            thread.start();
        });
    }

    /** Has the executor bake the map as it now stands. */
    public Rebake rebake(Executor executor) {
        Overlay edits = state.edits();
        return new Rebake(CompletableFuture.supplyAsync(() -> bake(edits), executor));
    }

    @Override
    SavedEdits saved(Overlay edits) {
        return new SavedEdits(originalDigest(), "", Npc.State.NO_PRICES, edits);
    }

    @Override
    void publish(SavedEdits saved) {
        publish(saved.edits());
    }

    @Override
    void publish(Overlay edits) {
        state = new State(state.tables(), state.bakedIn(), edits);
    }

    @Override
    int highestCost() {
        return highestCost;
    }

    State state() {
        return state;
    }

    GridMap original() {
        return original;
    }

    /** Worked out only when wanted, and always before the first swap. */
    String originalDigest() {
        RouteTables current = tables();
        String digest = originalDigest;
        if (digest == null) {
            digest = current.digest();
            originalDigest = digest;
        }
        return digest;
    }

    /** The place of a profile among the world's; an unknown name is refused with the valid ones. */
    int profileIndex(String name) {
        List<Profile> profiles = options.profiles();
        for (int index = 0; index < profiles.size(); index++) {
            if (profiles.get(index).name().equals(name)) {
                return index;
            }
        }
        throw new BadInputException("Unknown profile '" + name + "'; these tables have: "
                + profiles.stream().map(Profile::name).collect(Collectors.joining(", ")));
    }

    Profile profile(int index) {
        return options.profiles().get(index);
    }

    int profileCount() {
        return options.profiles().size();
    }

    LiveMap liveMap(State moment, int index) {
        return new LiveMap(moment.tables().baked(profile(index).name()), original, profile(index), moment.bakedIn());
    }

    private Runnable bake(Overlay edits) {
        originalDigest();
        RouteTables baked =
                RouteTables.bake(EditedMap.map(original, edits), EditedMap.options(options, original.info(), edits));
        return () -> swap(baked, edits);
    }

    private synchronized void swap(RouteTables baked, Overlay bakedIn) {
        state = new State(baked, bakedIn, state.edits());
    }

    /** No cheapest route has more moves than the map has cells, and a leap is three small steps. */
    private static int highestCost(GridMap map, BakeOptions options) {
        long longest = 1;
        for (Profile profile : options.profiles()) {
            Rules rules = new Rules(profile);
            longest = Math.max(longest, rules.unit() / (2 * Costs.ONE));
            for (int move = 0; move < rules.count(); move++) {
                longest = Math.max(longest, rules.length(move) * (profile.moves() == Moves.KNIGHT ? 3 : 1));
            }
        }
        return (int) Math.min(Integer.MAX_VALUE, Rules.NEVER / (2 * longest) / map.width() / map.height());
    }

    /** The world at one moment: its tables, the edits that they were baked with, and its edits now. */
    record State(RouteTables tables, Overlay bakedIn, Overlay edits) {}
}
