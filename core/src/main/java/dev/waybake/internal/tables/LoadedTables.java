package dev.waybake.internal.tables;

import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.format.TerrainRuns;
import dev.waybake.internal.hub.RegionLoader;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.hub.TableSet;
import dev.waybake.internal.index.BakedIndex;
import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Tiling;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A bake in memory: always its map, and its regions either all at once or on demand. Any thread may read it. */
public final class LoadedTables {
    /** One profile's hub labels, and what edits and behaviours know of them. */
    public record OpenProfile(TableSet set, BakedProfile baked) {}

    private final Description description;
    private final GridMap map;
    private final RegionLoader loader;
    private final List<OpenProfile> profiles = new ArrayList<>();

    /** Reads regions as queries need them, and keeps at most {@code cap} bytes of them. */
    public LoadedTables(TableSource source, long cap) {
        description = Description.fromJson(source.description(), source.properties());
        map = TerrainRuns.read(source, description.map());
        BakeOptions options = description.options();
        loader = new RegionLoader(source, new Tiling(map.width(), map.height(), options.region(), 0), cap);
        List<TableSet> sets = new ArrayList<>();
        List<Supplier<BakedIndex>> indexes = new ArrayList<>();
        for (Profile profile : options.profiles()) {
            // Sets are numbered in the order of their first profiles.
            int number = description.setOfProfile().get(profiles.size());
            SetFacts facts = description.sets().get(number);
            if (number == sets.size()) {
                sets.add(TableSet.open(facts, Adjacency.of(map, profile), loader));
                indexes.add(facts.layout().kind().open(sets.get(number), loader));
            }
            TableSet set = sets.get(number);
            BakedProfile baked = new BakedProfile(
                    set.adjacency(), facts.layout().kind().lookupWork(set), cap < Long.MAX_VALUE, indexes.get(number));
            profiles.add(new OpenProfile(set, baked));
        }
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
    public OpenProfile profile(String name) {
        return profiles.get(description.options().indexOf(name));
    }
}
