package dev.waybake.internal.table;

import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import java.util.List;

/** One profile's view of a bake. Any thread may read it. */
public final class ProfileTables {
    private final GridMap map;
    private final Profile profile;
    private final TableSet set;
    private final List<Link> links;

    ProfileTables(GridMap map, Profile profile, TableSet set) {
        this.map = map;
        this.profile = profile;
        this.set = set;
        links = UsableLinks.declared(map.info(), profile);
    }

    public GridMap map() {
        return map;
    }

    public Profile profile() {
        return profile;
    }

    public TableSet set() {
        return set;
    }

    public boolean hasCornerPortals() {
        return set.facts().layout().corner();
    }

    public Rules rules() {
        return set.adjacency().rules();
    }

    public BakedGround ground() {
        return set.adjacency().ground();
    }

    /** The map's links and then the profile's, in query coordinates, those with an end on a wall included. */
    public List<Link> links() {
        return links;
    }
}
