package dev.waybake;

import dev.waybake.internal.edit.EditedMap;
import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.edit.SavedEdits;
import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.index.sector.SectorPool;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.space.Cell;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.CellSide;
import dev.waybake.map.Costs;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A map, its profiles and the edits that every NPC shares, with or without baked tables. Any thread may use it. */
public final class World extends Edits {
    /** The most of the heap that a world's live sectors take is one part in this many. */
    private static final int HEAP_SHARE = 3;

    private final List<SectorPool> pools = new ArrayList<>();
    private final Routers preparer;
    private final AtomicReferenceArray<@Nullable Rehearsed> rehearsed;
    private volatile State state;

    /** A world on baked tables. Many worlds can share one set of tables. */
    public World(RouteTables tables) {
        this(tables.setting(), tables, sectorBytes());
    }

    World(Setting setting, @Nullable RouteTables tables, long sectorBytes) {
        super(setting, setting.firstEdits);
        state = new State(tables, setting.firstEdits, setting.firstEdits);
        AtomicLong freeBytes = new AtomicLong(sectorBytes);
        while (pools.size() < setting.options.profiles().size()) {
            int profile = pools.size();
            pools.add(new SectorPool(() -> setting.liveMap(profile), freeBytes));
        }
        rehearsed = new AtomicReferenceArray<>(pools.size());
        preparer = new Routers(this, false);
    }

    /** A world with no bake, for these profiles or else the default one. It is ready to query at once. */
    public static World of(GridMap map, Profile... profiles) {
        return of(map, BakeOptions.of(profiles));
    }

    /** A world with no bake, for the profiles of these options. The rest of them serves {@link #rebake()}. */
    public static World of(GridMap map, BakeOptions options) {
        Setting setting = new Setting(new EditedMap(map, Overlay.EMPTY), options, "");
        IntStream.range(0, map.info().terrain().size()).filter(map::hasKind).forEach(setting::checkKind);
        return new World(setting, null, sectorBytes());
    }

    private static long sectorBytes() {
        return Runtime.getRuntime().maxMemory() / HEAP_SHARE;
    }

    /**
     * Does now, for each profile and the map as it stands, the work that long queries would otherwise do a little at a
     * time. Call it while the game loads, and after changing much of the map. It changes no answer.
     */
    public void prepare() {
        Rehearsal.playOnce();
        boolean warmed = false;
        synchronized (preparer) {
            for (int profile = 0; profile < pools.size(); profile++) {
                warmed |= prepare(profile);
            }
        }
        if (warmed) {
            // Navigators that have been made already then look for the warm router too.
            publishAgain();
        }
    }

    /** Says whether it has warmed a router, which it does once for each set of tables, and when edits call for code that is still cold. */
    private boolean prepare(int profile) {
        Router router = preparer.get(state, profile);
        router.prepare();
        if ((rehearsed.get(profile) != null && Rehearsal.hasTravelled(router))
                || router.strategy().hasSlowLookups()) {
            return false;
        }
        Navigator nav = navigator(setting.profile(profile).name());
        Router warm = nav.live();
        warm.learnIslands();
        Rehearsal.travel(nav);
        rehearsed.set(profile, new Rehearsed(nav.shared().tables(), warm));
        return true;
    }

    /** The map without its edits. */
    public GridMap map() {
        return setting.original;
    }

    /** The options, with the profiles. */
    public BakeOptions options() {
        return setting.options;
    }

    /** Whether it has baked tables. */
    public boolean hasTables() {
        return state.tables() != null;
    }

    /** The tables that queries now use. */
    public RouteTables tables() {
        RouteTables tables = state.tables();
        if (tables == null) {
            throw new IllegalStateException("The world has no tables; ask hasTables() first, or call rebake().swap()");
        }
        return tables;
    }

    /**
     * The terrain of a cell as the map stands; off the map it is wall. A cell that was given a cost of its own is {@link
     * Terrain#WALL} or {@link Terrain#ofCost}.
     */
    public Terrain terrainAt(int x, int y) {
        MapInfo map = setting.info();
        int value =
                map.contains(x, y) ? state.edits().value(Cell.at(x - map.originX(), y - map.originY())) : Costs.WALL;
        if (value == Overlay.UNEDITED) {
            return setting.original.terrainAt(x, y);
        }
        if (value < 0) {
            return map.terrain().get(Overlay.kindOf(value));
        }
        return value == Costs.WALL ? Terrain.WALL : Terrain.ofCost(value / (double) Costs.ONE);
    }

    /** Whether, as the map stands, a fence stops the step out of a cell by one of its sides. */
    public boolean isFenced(int x, int y, CellSide side) {
        MapInfo map = setting.info();
        int cell = Cell.at(x - map.originX(), y - map.originY());
        return map.contains(x, y)
                && (state.edits().fences.over(cell, setting.original.fencesAt(Cell.x(cell), Cell.y(cell)))
                                & Fence.stopBit(side))
                        != 0;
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
        return new Rebake(this, new EditedMap(setting.original, state.edits()), executor);
    }

    @Override
    byte[] save(Overlay edits) {
        return setting.save("", Terms.NONE, edits);
    }

    @Override
    void publish(SavedEdits saved) {
        if (!saved.profile().isEmpty()) {
            throw new BadInputException("These are an NPC's saved edits; restore them in an NPC, not in a world");
        }
        publish(saved.edits());
    }

    @Override
    void publish(Overlay edits) {
        state = new State(state.tables(), state.bakedIn(), edits);
    }

    State state() {
        return state;
    }

    /** A router whose map first shows the edits that the tables were baked with. */
    Router router(State moment, int index) {
        RouteTables tables = moment.tables();
        Profile profile = setting.profile(index);
        BakedProfile baked = tables == null ? null : tables.baked(profile.name());
        if (tables == null || baked == null) {
            return new Router(setting.liveMap(index), null, pools.get(index));
        }
        LiveMap map = new LiveMap(tables.map(), baked.adjacency(), profile, setting.original, moment.bakedIn());
        return new Router(map, baked, pools.get(index));
    }

    /** The router that {@link #prepare} warmed for a profile, if nobody has taken it; or else the one that is given. */
    Router warmer(Router cold, State moment, int profile) {
        Rehearsed spare = rehearsed.get(profile);
        Router warm = spare == null || spare.tables() != moment.tables() ? null : spare.router();
        return warm != null && rehearsed.compareAndSet(profile, spare, new Rehearsed(null, null)) ? warm : cold;
    }

    private synchronized void publishAgain() {
        publish(state.edits());
    }

    synchronized void swap(RouteTables baked, Overlay bakedIn) {
        state = new State(baked, bakedIn, state.edits());
        IntStream.range(0, pools.size()).forEach(profile -> rehearsed.set(profile, null));
    }

    /** A router that is warm and waits to be taken, or none once it has been. */
    private record Rehearsed(
            @Nullable RouteTables tables, @Nullable Router router) {}

    /** The world at one moment: its tables, the edits that they were baked with, and its edits now. */
    record State(@Nullable RouteTables tables, Overlay bakedIn, Overlay edits) {}
}
