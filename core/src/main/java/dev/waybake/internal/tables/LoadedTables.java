package dev.waybake.internal.tables;

import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.PortalBlock;
import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.hub.RegionLoader;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Tiling;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bake in memory: always its map, and its regions either all at once or on demand. Any thread may read it. */
public final class LoadedTables {
    /** One set's facts, its index and its portals. A set that is left unread has only the facts. */
    public record OpenSet(
            SetFacts facts,
            @Nullable BakedProfile baked,
            @Nullable RegionCache<PortalBlock> portals) {}

    private final Description description;
    private final GridMap map;
    private final RegionLoader loader;
    private final List<OpenSet> sets = new ArrayList<>();

    /** Reads regions as queries need them, and keeps at most {@code cap} bytes of them. */
    public LoadedTables(TableSource source, long cap) {
        description = Description.fromJson(source.description(), source.properties());
        map = description.readMap(source);
        BakeOptions options = description.options();
        loader = new RegionLoader(source, new Tiling(map.width(), map.height(), options.region(), 0), cap);
        for (int profile = 0; profile < options.profiles().size(); profile++) {
            // Sets are numbered in the order of their first profiles.
            if (description.setOfProfile().get(profile) == sets.size()) {
                sets.add(open(
                        description.sets().get(sets.size()), options.profiles().get(profile)));
            }
        }
    }

    private OpenSet open(SetFacts facts, Profile profile) {
        Layout layout = facts.layout();
        BakedProfile baked = layout.kind().open(facts, Adjacency.of(map, profile), loader);
        RegionLoader.Reader<PortalBlock> portals =
                (source, region) -> new PortalBlock(source.read(layout.part("portals", 0, region)));
        return new OpenSet(
                facts,
                baked,
                baked == null ? null : loader.cache(layout, portals, block -> PortalBlock.bytes(block.count())));
    }

    /** Reads every region now, and never touches the source again. */
    public static LoadedTables whole(TableSource source) {
        LoadedTables tables = new LoadedTables(source, Long.MAX_VALUE);
        tables.loader.loadAll();
        return tables;
    }

    public Description description() {
        return description;
    }

    public GridMap map() {
        return map;
    }

    public RegionLoader loader() {
        return loader;
    }

    /** An unknown name is refused with the valid ones. */
    public OpenSet setOf(String name) {
        return sets.get(description.setOfProfile().get(description.options().indexOf(name)));
    }
}
