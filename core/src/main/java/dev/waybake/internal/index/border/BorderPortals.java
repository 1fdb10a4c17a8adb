package dev.waybake.internal.index.border;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.Hashes;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.PortalFinder;
import dev.waybake.internal.hub.PortalKind;
import dev.waybake.internal.hub.RegionLoader;
import dev.waybake.internal.hub.SetBuilder;
import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.hub.TableSet;
import dev.waybake.internal.index.BakedIndex;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;
import java.util.List;
import java.util.function.Supplier;

/** Portals on the strips between sectors. They serve any ground and any moves. */
public record BorderPortals() implements PortalKind {
    @Override
    public String name() {
        return "border";
    }

    @Override
    public SetBuilder builder(ProfileMap profileMap, Survey survey, Pipeline pipeline) {
        return new BorderBuilder(profileMap, survey, new Rules(profileMap.profile()), pipeline);
    }

    @Override
    public PortalFinder finder(ProfileMap profileMap, Layout layout, Box region, Workspace workspace) {
        return new BorderFinder(profileMap, profileMap.adjacency(workspace), layout);
    }

    @Override
    public Object surroundings(ProfileMap profileMap, Layout layout, Box region, Workspace workspace) {
        Adjacency adjacency = profileMap.adjacency(workspace);
        int margin = layout.sector() + adjacency.rules().reach();
        IntList costs = new IntList();
        for (int y = region.top() - margin; y < region.bottom() + margin; y++) {
            for (int x = region.left() - margin; x < region.right() + margin; x++) {
                costs.add(adjacency.ground().cost(x, y));
            }
        }
        return List.of(
                Hashes.of(new Columns().with("costs", costs.toArray())),
                profileMap.moveKey(),
                profileMap.map().originX(),
                profileMap.map().originY(),
                adjacency.links().all());
    }

    @Override
    public Supplier<BakedIndex> open(TableSet set, RegionLoader loader) {
        return () -> new BorderSearch(set);
    }

    @Override
    public boolean hasFreeLegs() {
        return false;
    }

    @Override
    public boolean readsLabels() {
        return true;
    }

    /** Each end searches its sector, and reads a label for each portal round it. */
    @Override
    public int lookupWork(TableSet set) {
        int side = set.facts().layout().sector();
        return side * side + 20 * side * set.adjacency().rules().reach();
    }
}
