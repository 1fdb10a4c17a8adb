package dev.waybake.internal.table;

import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.FreeLegs;
import dev.waybake.internal.space.Tiling;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A bake in memory: always its map, and its regions either all at once or on demand. Any thread may read it. */
public final class LoadedTables {
    private final Description description;
    private final GridMap map;
    private final Tiling regions;
    private final List<Side> sides = new ArrayList<>();
    private final Map<String, ProfileTables> profiles = new LinkedHashMap<>();
    /** Let go once everything is loaded, since it may hold a second copy. */
    private @Nullable TableSource source;

    private LoadedTables(TableSource source, long cap) {
        this.source = source;
        description = Description.fromJson(source.description(), source.properties());
        map = TerrainRuns.read(source, description.map());
        regions = new Tiling(map.width(), map.height(), description.options().region(), 0);
        Residency residency = new Residency(cap);
        List<TableSet> sets = new ArrayList<>();
        for (int set = 0; set < description.sets().size(); set++) {
            Profile first = description
                    .options()
                    .profiles()
                    .get(description.setOfProfile().indexOf(set));
            sets.add(open(description.sets().get(set), Adjacency.of(map, first), residency));
        }
        for (Profile profile : description.options().profiles()) {
            TableSet set = sets.get(description.setOfProfile().get(profiles.size()));
            profiles.put(profile.name(), new ProfileTables(map, profile, set));
        }
    }

    /** Reads every region now, on the common pool, and never touches the source again. */
    public static LoadedTables whole(TableSource source) {
        LoadedTables tables = new LoadedTables(source, Long.MAX_VALUE);
        tables.regions.overlapping(new Box(0, 0, tables.map.width(), tables.map.height())).parallelStream()
                .forEach(tables::load);
        tables.source = null;
        return tables;
    }

    /** Reads regions as queries need them, and keeps at most {@code cap} bytes of them. */
    public static LoadedTables onDemand(TableSource source, long cap) {
        return new LoadedTables(source, cap);
    }

    /** Loads the regions that a box touches. */
    public void prefetch(Box box) {
        regions.overlapping(box).forEach(this::load);
    }

    public Description description() {
        return description;
    }

    public GridMap map() {
        return map;
    }

    public int regionCount() {
        return regions.count();
    }

    /** An unknown name is refused with the valid ones. */
    public ProfileTables profile(String name) {
        ProfileTables profile = profiles.get(name);
        if (profile == null) {
            throw new BadInputException(
                    "Unknown profile '" + name + "'; these tables have: " + String.join(", ", profiles.keySet()));
        }
        return profile;
    }

    private TableSet open(SetFacts facts, Adjacency adjacency, Residency residency) {
        int first = sides.size();
        for (int direction = 0; direction < facts.layout().directions(); direction++) {
            sides.add(new Side(() -> Objects.requireNonNull(source), facts, direction, regions, residency));
        }
        FreeLegs lanes = facts.layout().corner() ? new FreeLegs(adjacency.ground()) : null;
        return new TableSet(facts, adjacency, sides.get(first), sides.get(sides.size() - 1), lanes);
    }

    private void load(int region) {
        for (Side side : sides) {
            side.load(region);
        }
    }
}
