package dev.waybake.table;

import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import dev.waybake.rules.BakedGround;
import dev.waybake.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** One profile's view of a bake. Any thread may read it. */
public final class ProfileTables {
    private final GridMap map;
    private final Profile profile;
    private final Rules rules;
    private final BakedGround ground;
    private final List<Link> links = new ArrayList<>();

    public ProfileTables(GridMap map, Profile profile) {
        this.map = map;
        this.profile = profile;
        rules = new Rules(profile);
        ground = new BakedGround(map, profile);
        links.addAll(map.info().links());
        links.addAll(profile.links());
    }

    public GridMap map() {
        return map;
    }

    public Profile profile() {
        return profile;
    }

    public Rules rules() {
        return rules;
    }

    public BakedGround ground() {
        return ground;
    }

    /** The map's links and then the profile's, in query coordinates, those with an end on a wall included. */
    public List<Link> links() {
        return links;
    }
}
