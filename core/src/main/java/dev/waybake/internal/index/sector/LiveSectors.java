package dev.waybake.internal.index.sector;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.live.Changes;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.space.Bodies;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.Divisors;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Costs;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The sectors of one profile's map, which one thread at a time borrows from a {@link SectorPool}. An edit only makes a
 * sector's tables stale, and searches cross it cell by cell until they are built again. Building is paid for by
 * searches, each of which gives a share of its own work, so none takes much longer for it.
 */
final class LiveSectors implements Changes.Cache, AutoCloseable {
    /** The work of building a sector with a rim of 64, in cells tried. */
    private static final int BUILD_WORK = 2500;

    private static final int SECTORS_IN_A_SHARE = 64;
    private static final long SPARE_BYTES = 8 << 20;

    final SectorGrid grid;
    final GroundSectors ground;
    final AtomicBoolean lent = new AtomicBoolean(true);
    /** The terms of its map, which tell these sectors from the pool's others. */
    final Terms terms;

    final long bytes;
    volatile long lastLent;

    /** Whether it has once had nothing left to build, landmarks included. */
    volatile boolean warm;

    private final LiveMap map;
    private final LiveSpace space;
    private final SectorBuilder builder;
    private final @Nullable LiveSector[] sectors;
    /** The most sectors with tables; if that is not all, there are no landmarks. */
    private final int capacity;
    /** The sectors that hold tables, from the one that has had them longest. */
    private final Deque<LiveSector> holders = new ArrayDeque<>();

    private final IntList changed = new IntList();
    private final IntConsumer changeNoter = this::noteChange;
    private final IntList wanted = new IntList();
    private final int[] window;
    private final byte[] stopsWindow;
    private final int buildWork;
    /** The sectors that the landmarks have yet to cross for a change. */
    private final IntIndex cheapened = new IntIndex();

    private @Nullable Landmarks landmarks;
    /** The borrower's prices, and a number that stays the same only while they and the map do. */
    private int[] borrowedPrices = Terms.NONE.prices();

    private long comparison;
    private int costGrain;
    private long grain;
    private long version;
    private long credit;
    private int builtCount;
    private int nextToBuild;

    LiveSectors(LiveMap map, SectorGrid grid, GroundSectors ground, long bytes) {
        this.map = map;
        this.grid = grid;
        this.ground = ground;
        terms = map.terms();
        this.bytes = bytes;
        capacity = bytes >= wholeBytes(grid, ground)
                ? grid.count
                : (int) Math.min(grid.count - 1, bytes / SectorTables.bytes(grid));
        space = new LiveSpace(map);
        builder = new SectorBuilder(map, grid);
        sectors = new LiveSector[grid.count];
        window = new int[grid.span * grid.span];
        stopsWindow = new byte[window.length];
        buildWork = BUILD_WORK * grid.reach * grid.reach;
    }

    /** The heap that all of a map's sectors and landmarks take. */
    static long wholeBytes(SectorGrid grid, GroundSectors ground) {
        return ground.count() * (SectorTables.bytes(grid) + Landmarks.bytes(grid));
    }

    /** Whether so much ground has been opened that it would take far more heap than it was given. */
    boolean isOutgrown() {
        return capacity == grid.count && wholeBytes(grid, ground) > 2 * bytes + SPARE_BYTES;
    }

    /** Catches up with the edits that another map shows. */
    void follow(LiveMap view) {
        map.follow(view, terms);
        if (view.terms().prices() != borrowedPrices || version != map.changes().version()) {
            borrowedPrices = view.terms().prices();
            comparison++;
        }
        if (costGrain == 0 || map.costGrain() % costGrain != 0) {
            restart();
        }
        version = map.changes().replay(version, this);
        for (int i = 0; i < changed.size(); i++) {
            reread(sector(changed.get(i)));
        }
        while (!changed.isEmpty()) {
            LiveSector sector = sector(changed.pop());
            if (landmarks != null && sector.special) {
                landmarks.noteLinks(sector);
            }
        }
    }

    /** The units that every step and link is a multiple of, and that labels count in. */
    long grain() {
        return grain;
    }

    /** Whether labels can count far enough to cross the map. */
    boolean isUseful() {
        return map.rules().cheapestMove(map.cheapestGround()) / grain < Wave.FAR / Math.max(map.width(), map.height());
    }

    /** Whether enough is built for a search of sectors to beat one of cells. */
    boolean isReady() {
        return capacity < grid.count || 2 * builtCount >= ground.count();
    }

    /** Whether a borrower pays less for some kind of terrain, so that it may stand where these sectors have walls. */
    boolean isUndercutBy(LiveMap view) {
        return view.hasCheaperPrices() && !Arrays.equals(view.terms().prices(), terms.prices());
    }

    /** The landmarks, if there are any and they bound a borrower's distances. */
    @Nullable
    Landmarks landmarksFor(LiveMap view) {
        return isUndercutBy(view) ? null : landmarks;
    }

    /** A sector's tables, if they fit a borrower's map there. */
    @Nullable
    SectorTables tablesFor(LiveMap view, LiveSector sector) {
        SectorTables tables = sector.tables;
        int left = Cell.x(sector.origin);
        int top = Cell.y(sector.origin);
        if (tables == null || view.walls().isNear(left, top, grid.span) || view.hasOwnEditsNear(left, top, grid.span)) {
            return null;
        }
        if (Arrays.equals(borrowedPrices, terms.prices())) {
            return tables;
        }
        if (sector.compared != comparison) {
            sector.compared = comparison;
            view.copyCosts(left, top, grid.span, window);
            sector.costsTheSame = Arrays.equals(window, tables.costs);
        }
        return sector.costsTheSame ? tables : null;
    }

    LiveSector sector(int index) {
        LiveSector sector = sectors[index];
        if (sector == null) {
            sector = new LiveSector(grid, index);
            sectors[index] = sector;
            read(sector);
            sector.costs = landmarks == null ? sector.costs : window.clone();
            sector.stops = landmarks == null ? null : readStops(sector, null);
        }
        return sector;
    }

    /** Notes that a search had to cross a sector cell by cell. */
    void want(LiveSector sector) {
        if (!sector.wanted && isWorthBuilding(sector)) {
            sector.wanted = true;
            wanted.add(sector.index);
        }
    }

    /** Builds sectors that every landmark would otherwise flood, within a limit. Returns the work. */
    long buildCheapened(long limit) {
        long work = 0;
        for (int i = 0; i < cheapened.size() && work + buildWork <= limit; i++) {
            LiveSector sector = sector(cheapened.key(i));
            if (isWorthBuilding(sector)) {
                readForBuilding(sector);
                build(sector, builder);
                work += buildWork;
            }
        }
        if (work + buildWork <= limit || work > 0) {
            cheapened.clear();
        }
        return work;
    }

    /** Spends half as much as a search has just done on building, but no more than a limit. Returns what it spent. */
    long upkeep(long searched, long limit) {

        credit += searched / 2;
        long spent = 0;
        while (credit > 0 && spent < limit) {
            LiveSector sector = limit - spent < buildWork ? null : nextToBuild();
            long work = buildWork;
            if (sector != null) {
                readForBuilding(sector);
                build(sector, builder);
            } else {
                work = landmarks == null || !isReady() ? 0 : landmarks.upkeep(Math.min(credit, limit - spent), false);
            }
            warm |= work == 0 && landmarks != null && isReady();
            credit = work == 0 ? 0 : credit - work;
            spent += work;
        }
        return spent;
    }

    /** Builds all that is stale, if it all fits; on the common pool if that is much. */
    void prepare() {
        if (landmarks == null) {
            return;
        }
        List<LiveSector> stale = new ArrayList<>();
        for (int rank = 0; rank < ground.count() && builtCount + stale.size() < ground.count(); rank++) {
            if (isWorthBuilding(sector(ground.index(rank)))) {
                stale.add(sector(ground.index(rank)));
            }
        }
        stale.forEach(this::readForBuilding);
        int shares = Math.max(1, stale.size() / SECTORS_IN_A_SHARE);
        IntStream.range(0, shares).parallel().forEach(share -> {
            SectorBuilder own = share == 0 ? builder : new SectorBuilder(map, grid);
            stale.subList((int) ((long) stale.size() * share / shares), (int)
                            ((long) stale.size() * (share + 1) / shares))
                    .forEach(sector -> build(sector, own));
        });
        if (shares > 1
                && IntStream.range(0, ground.count()).allMatch(rank -> sector(ground.index(rank)).tables != null)) {
            landmarks.settleTogether();
        }
        while (landmarks.upkeep(Long.MAX_VALUE, true) > 0) {
            credit = 0;
        }
    }

    /** Gives them back to the pool. */
    @Override
    public void close() {
        lent.set(false);
    }

    @Override
    public void forget(int key, long cells) {
        grid.forEachHolder(Chunk.first(key, cells), Chunk.last(key, cells), changeNoter);
    }

    @Override
    public void forgetAll() {
        ground.addAll();
        for (LiveSector sector : sectors) {
            markChanged(sector);
        }
    }

    private void noteChange(int index) {
        ground.addIfGround(index);
        markChanged(sectors[index]);
    }

    /**
     * Starts afresh, in the finest grain in which labels reach across the map, since a finer cost means doing so again.
     */
    private void restart() {
        Rules rules = map.rules();
        long lengthGrain = rules.unit() / Costs.ONE;
        for (int move = 0; move < rules.count(); move++) {
            lengthGrain = Divisors.greatest(lengthGrain, rules.length(move));
        }
        double far = (double) rules.dearestMove(map.dearestBaseGround()) * Math.max(1024, map.width() + map.height());
        int all = map.costGrain();
        costGrain = (int) Math.min(all, Math.max(1, Math.ceil(far / (double) lengthGrain / Wave.FAR)));
        while (all % costGrain != 0) {
            costGrain++;
        }
        grain = costGrain * lengthGrain;
        Arrays.fill(sectors, null);
        holders.clear();
        wanted.clear();
        builtCount = 0;
        landmarks = capacity < grid.count ? null : new Landmarks(this, grid, map);
    }

    private void markChanged(@Nullable LiveSector sector) {
        if (sector != null && !sector.changed) {
            sector.changed = true;
            changed.add(sector.index);
        }
    }

    private void read(LiveSector sector) {
        map.copyCosts(Cell.x(sector.origin), Cell.y(sector.origin), grid.span, window);
        sector.readPortals(map, space, window);
    }

    /** A sector's stops, in a spare array if there is one; null if it has none. */
    private byte @Nullable [] readStops(LiveSector sector, byte @Nullable [] spare) {
        byte[] stops = map.copyStops(
                Cell.x(sector.origin), Cell.y(sector.origin), grid.span, spare == null ? stopsWindow : spare);
        return stops == stopsWindow ? stopsWindow.clone() : stops;
    }

    private void reread(LiveSector sector) {
        boolean wasSpecial = sector.special;
        builtCount -= sector.isBuilt() ? 1 : 0;
        read(sector);
        sector.changed = false;
        boolean stepsMayDiffer = wasSpecial || sector.special;
        byte[] stops = map.copyStops(Cell.x(sector.origin), Cell.y(sector.origin), grid.span, stopsWindow);
        SectorTables built = sector.built;
        if (built != null && stepsMayDiffer) {
            built.spoil();
        }
        sector.tables =
                built != null && Arrays.equals(built.costs, window) && Arrays.equals(built.stops, stops) ? built : null;
        sector.tooDear = false;
        builtCount += sector.isBuilt() ? 1 : 0;
        if (landmarks != null
                && (stepsMayDiffer || !Arrays.equals(sector.costs, window) || !Arrays.equals(sector.stops, stops))) {
            boolean cheaper = stepsMayDiffer;
            for (int place = 0; place < window.length; place++) {
                cheaper |= Bodies.isCheaper(window[place], sector.costs[place]);
                cheaper |= sector.stops != null && (sector.stops[place] & ~(stops == null ? 0 : stops[place])) != 0;
            }
            sector.stops = readStops(sector, sector.stops);
            System.arraycopy(window, 0, sector.costs, 0, window.length);
            landmarks.note(sector, cheaper);
            if (cheaper) {
                cheapened.add(sector.index);
            }
        }
    }

    /** Tables of one NPC's own edits would be stale for every other. */
    private boolean isWorthBuilding(LiveSector sector) {
        return capacity > 0
                && ground.isAmong(sector.index, ground.count())
                && !sector.isBuilt()
                && !map.hasOwnEditsNear(Cell.x(sector.origin), Cell.y(sector.origin), grid.span);
    }

    private @Nullable LiveSector nextToBuild() {
        while (!wanted.isEmpty()) {
            LiveSector sector = sector(wanted.pop());
            sector.wanted = false;
            if (isWorthBuilding(sector)) {
                return sector;
            }
        }
        for (int tried = 0; tried < ground.count() && !isReady(); tried++) {
            nextToBuild = (nextToBuild + 1) % ground.count();
            if (isWorthBuilding(sector(ground.index(nextToBuild)))) {
                return sector(ground.index(nextToBuild));
            }
        }
        return null;
    }

    /** Gives a sector tables with its costs in them. It must be built next. */
    private void readForBuilding(LiveSector sector) {
        SectorTables tables = sector.built;
        if (tables == null) {
            tables = holders.size() < capacity ? new SectorTables(grid) : takeTables(holders.remove());
            holders.add(sector);
            sector.built = tables;
        }
        map.copyCosts(Cell.x(sector.origin), Cell.y(sector.origin), grid.span, tables.costs);
        tables.stops = readStops(sector, tables.stops);
        tables.isSymmetric =
                map.rules().isSymmetric() && !sector.special && (tables.stops == null || !map.hasOneWayFences());
        builtCount++;
    }

    private void build(LiveSector sector, SectorBuilder with) {
        SectorTables tables = Objects.requireNonNull(sector.built);
        sector.tooDear = !with.build(sector, tables, grain);
        if (sector.tooDear) {
            tables.spoil();
        } else {
            sector.tables = tables;
        }
    }

    private SectorTables takeTables(LiveSector holder) {
        SectorTables tables = Objects.requireNonNull(holder.built);
        builtCount -= holder.isBuilt() ? 1 : 0;
        holder.built = null;
        holder.tables = null;
        holder.tooDear = false;
        return tables;
    }
}
