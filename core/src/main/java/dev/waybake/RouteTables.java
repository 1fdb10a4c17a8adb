package dev.waybake;

import dev.waybake.internal.bake.Bake;
import dev.waybake.internal.edit.EditedMap;
import dev.waybake.internal.format.FolderStorage;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.hub.PortalBlock;
import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.publish.Publication;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.tables.LoadedTables;
import dev.waybake.internal.tables.Tables;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A baked map. It is immutable: share it between threads, and give each thread its own {@link Navigator}. Tables that
 * are missing, damaged or of an unknown version are refused with a {@link BadInputException} that names the file.
 */
public final class RouteTables implements AutoCloseable {
    private final LoadedTables loaded;
    private final String digest;
    private volatile @Nullable Setting setting;

    private RouteTables(LoadedTables loaded, String digest) {
        this.loaded = loaded;
        this.digest = digest;
    }

    /** Loads the folder that {@code waybake bake} wrote, or a file from {@code waybake pack}. */
    public static RouteTables load(Path folderOrPack) {
        return Tables.read(folderOrPack, RouteTables::whole);
    }

    /** Loads a file from {@code waybake pack}, as from the class path or a game's assets. The stream stays open. */
    public static RouteTables load(InputStream pack) {
        return whole(Tables.open(pack));
    }

    /**
     * Opens a world that may be larger than the heap. Regions are read, and checked, when a query first needs them,
     * and at most {@code memory} bytes of them are kept. The answers are the same as after {@link #load(Path)}. A pack
     * stays open until {@link #close}.
     */
    public static RouteTables open(Path folderOrPack, long memory) {
        if (memory <= 0) {
            throw new BadInputException("The memory limit is " + memory + " bytes; give a positive size");
        }
        TableSource source = Tables.open(folderOrPack);
        try {
            return new RouteTables(new LoadedTables(source, memory), source.digest());
        } catch (RuntimeException e) {
            source.close();
            throw e;
        }
    }

    /** Bakes a map in this process, on all cores, for these profiles or else the default one. */
    public static RouteTables bake(GridMap map, Profile... profiles) {
        return bake(map, BakeOptions.of(profiles));
    }

    /** Bakes a map in this process, on all cores. The tables are the same as those that Spark would write. */
    public static RouteTables bake(GridMap map, BakeOptions options) {
        return whole(Bake.inMemory(map, options, BakeListener.SILENT));
    }

    /** Bakes a map in this process into a folder for {@link #load(Path)}; older tables there stay until it is done. */
    public static void bakeInto(Path folder, GridMap map, BakeOptions options) {
        Publication.save(Bake.inMemory(map, options, BakeListener.SILENT), new FolderStorage(folder));
    }

    static RouteTables whole(TableSource source) {
        return new RouteTables(LoadedTables.whole(source), source.digest());
    }

    /** Reads the regions within a radius of a cell now, so that queries there need not wait. Any thread may call it. */
    public void prefetch(int x, int y, int radius) {
        if (radius < 0) {
            throw new BadInputException("The radius is " + radius + "; give 0 or more");
        }
        long column = (long) x - map().info().originX();
        long row = (long) y - map().info().originY();
        Box box = new Box(clip(column - radius), clip(row - radius), clip(column + radius + 1), clip(row + radius + 1));
        loaded.loader().regions().overlapping(box).forEach(loaded.loader()::load);
    }

    /**
     * Lets go of the files of tables from {@link #open}. A later call that needs a region which is not in memory throws
     * an {@link IllegalStateException}. Tables that were loaded or baked hold no file, and go on working.
     */
    @Override
    public void close() {
        loaded.loader().close();
    }

    private static int clip(long coordinate) {
        return (int) Math.max(0, Math.min(MapInfo.MAX_SIDE, coordinate));
    }

    /** A new navigator for the profile named {@code default}. */
    public Navigator navigator() {
        return navigator(Profile.DEFAULT.name());
    }

    /** A new navigator for a profile. An unknown name is refused with the valid ones. */
    public Navigator navigator(String profile) {
        return new World(this).navigator(profile);
    }

    /** The map as it was baked. */
    public GridMap map() {
        return loaded.map();
    }

    /** The options of the bake, with its profiles. */
    public BakeOptions options() {
        return loaded.description().options();
    }

    /** A hash of the content, the same whichever engine baked it. */
    public String digest() {
        return digest;
    }

    /** The heap that the tables take when all are loaded. */
    public long bytes() {
        return loaded.description().bytes();
    }

    /** What the bake chose for each profile. */
    public List<ProfileSummary> summaries() {
        List<ProfileSummary> summaries = new ArrayList<>();
        for (Profile profile : options().profiles()) {
            SetFacts set = facts(profile.name());
            summaries.add(new ProfileSummary(
                    profile.name(),
                    set.layout().kind().name(),
                    set.layout().sector(),
                    set.openCells(),
                    set.portals(),
                    set.levels().size(),
                    set.bytes()));
        }
        return summaries;
    }

    /** Shows every portal of a profile to the visitor. */
    public void forEachPortal(String profile, ProfileSummary.PortalVisitor visitor) {
        MapInfo map = map().info();
        RegionCache<PortalBlock> portals = loaded.setOf(profile).portals();
        for (PortalBlock block : portals == null ? List.<PortalBlock>of() : portals.blocks()) {
            for (int portal = 0; portal < block.count(); portal++) {
                int cell = block.cell(portal);
                visitor.visit(Cell.x(cell) + map.originX(), Cell.y(cell) + map.originY(), block.level(portal));
            }
        }
    }

    /** A number that two cells of the map share if, at this level of a profile, they lie in one sector. */
    public int sectorOf(String profile, int level, int x, int y) {
        MapInfo map = map().info();
        return facts(profile).levels().get(level).indexOf(Cell.at(x - map.originX(), y - map.originY()));
    }

    /** Null if the profile's tables are left unread. An unknown name is refused with the valid ones. */
    @Nullable
    BakedProfile baked(String name) {
        return loaded.setOf(name).baked();
    }

    /** What all worlds on these tables share. */
    Setting setting() {
        Setting known = setting;
        if (known == null) {
            known = new Setting(EditedMap.behind(map()), options(), digest);
            setting = known;
        }
        return known;
    }

    SetFacts facts(String profile) {
        return loaded.setOf(profile).facts();
    }
}
