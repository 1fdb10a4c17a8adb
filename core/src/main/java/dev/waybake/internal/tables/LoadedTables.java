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
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A bake in memory: always its map, and its regions either all at once or on demand. Any thread may read it. */
public final class LoadedTables {
    private record OpenSet(TableSet set, Supplier<BakedIndex> indexes) {}

    private final Description description;
    private final GridMap map;
    private final RegionLoader loader;
    private final List<OpenSet> sets = new ArrayList<>();

    /** Reads regions as queries need them, and keeps at most {@code cap} bytes of them. */
    public LoadedTables(TableSource source, long cap) {
        description = Description.fromJson(source.description(), source.properties());
        map = TerrainRuns.read(source, description.map());
        BakeOptions options = description.options();
        loader = new RegionLoader(source, new Tiling(map.width(), map.height(), options.region(), 0), cap);
        for (SetFacts facts : description.sets()) {
            Profile first = options.profiles().get(description.setOfProfile().indexOf(sets.size()));
            TableSet set = TableSet.open(facts, Adjacency.of(map, first), loader);
            sets.add(new OpenSet(set, facts.layout().kind().open(set, loader)));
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

    /** A profile's hub labels. An unknown name is refused with the valid ones. */
    public TableSet set(String profile) {
        return sets.get(description.setOfProfile().get(indexOf(profile))).set();
    }

    /** An unknown name is refused with the valid ones. */
    public BakedProfile baked(String profile) {
        int index = indexOf(profile);
        OpenSet open = sets.get(description.setOfProfile().get(index));
        SetFacts facts = open.set().facts();
        return new BakedProfile(
                map,
                description.options().profiles().get(index),
                open.set().adjacency(),
                facts.layout().groundCost(),
                facts.openCells(),
                open.indexes());
    }

    private int indexOf(String profile) {
        List<String> names =
                description.options().profiles().stream().map(Profile::name).collect(Collectors.toList());
        if (!names.contains(profile)) {
            throw new BadInputException(
                    "Unknown profile '" + profile + "'; these tables have: " + String.join(", ", names));
        }
        return names.indexOf(profile);
    }
}
