package dev.enfilade.drawing;

/** What each thing is drawn with, in the light and the dark theme. Overlay hues are from Okabe and Ito's colour-blind-safe set. */
public enum DrawingStyle {
    PAPER(0xFFF6F5F1, 0xFF14181D, 1),
    GRID(0xFFECECE9, 0xFF1D2126, 1),
    GRID_MAJOR(0xFFD9DAD9, 0xFF2E3237, 1),
    RULER(0xFFFFFFFF, 0xFF0D1117, 1),
    FLOOR(0xFFFFFFFF, 0xFF222831, 1),
    WALL(0xFF2B3440, 0xFFC9D1D9, 1),
    DOOR(0xFF4A5563, 0xFFAAB4C0, 1.6),
    SWING(0x884A5563, 0x88AAB4C0, 0.8),
    OPENING(0x884A5563, 0x88AAB4C0, 1, 3),
    LOCKED(0xFFD55E00, 0xFFFF8A47, 2.4),
    INFERRED(0xFFC2568F, 0xFFE593C0, 2.2),
    DELIMITER(0xFF6B5B45, 0xFFCDB892, 2.6),
    CROSSABLE(0xFF6B5B45, 0xFFCDB892, 1.8, 6),
    ANCHOR(0xFF8A5A9E, 0xFFC79BDA, 1.6),
    RADIUS(0x778A5A9E, 0x77C79BDA, 1, 4),
    LANDMARK(0xFF9A6700, 0xFFE3B341, 1.4),
    SIGN(0xFF00805D, 0xFF3DD6A5, 1.4),
    LABEL(0xDDFFFFFF, 0xDD1B2129, 1),
    TEXT(0xFF1F2733, 0xFFE6EDF3, 1),
    QUIET_TEXT(0xFF5F6B7A, 0xFF9AA5B1, 1),
    SKELETON(0x88CC79A7, 0x77CC79A7, 0.9),
    SPINE(0xFFC2568F, 0xFFE593C0, 2.2),
    WAVEFRONT(0xFFD55E00, 0xFFFF8A47, 1.8),
    AREA_EDGE(0x770072B2, 0x7756B4E9, 1, 4),
    AREA_1(0x1E56B4E9, 0x2256B4E9, 1),
    AREA_2(0x1AE69F00, 0x1CE69F00, 1),
    AREA_3(0x16009E73, 0x20009E73, 1),
    AREA_4(0x1ACC79A7, 0x20CC79A7, 1),
    LINK(0xCC0072B2, 0xCC56B4E9, 1.5),
    NODE(0xFF0072B2, 0xFF56B4E9, 1.4),
    LOCATION_EDGE(0x995F6B7A, 0x999AA5B1, 1),
    LOCATION_1(0x3C009E73, 0x44009E73, 1),
    LOCATION_2(0x3CE69F00, 0x3CE69F00, 1),
    LOCATION_3(0x4456B4E9, 0x3C56B4E9, 1),
    LOCATION_4(0x3CCC79A7, 0x40CC79A7, 1),
    LOCATION_5(0x308A5AD0, 0x449A7AE0, 1),
    LOCATION_6(0x2ED55E00, 0x3CD55E00, 1),
    UNCLAIMED(0x1A6E7781, 0x22B1BAC4, 1),
    TRAVERSABLE(0xFF8A5A9E, 0xFFC79BDA, 2.2),
    NEIGHBOUR(0xFF3B2F4A, 0xFFE6DDF0, 1.2, 3),
    RELATION(0xFFB03A74, 0xFFF09AC6, 2),
    PATHWAY(0xFF009E73, 0xFF3DD6A5, 1.4),
    ROUTE(0xDD00694D, 0xDD3DD6A5, 4),
    WATER(0xFF3C8DC4, 0xFF6FB7E6, 2.6),
    FURNITURE(0x339A6700, 0x33E3B341, 1),
    UPHOLSTERY(0xFFF7F1E6, 0xFF343229, 1),
    FURNITURE_LINE(0xFF7A6648, 0xFFBFAE8E, 0.9),
    CLEARANCE(0x22009E73, 0x303DD6A5, 1),
    VALID(0x20009E73, 0x2C3DD6A5, 1),
    WEIGHT_LOW(0x5556B4E9, 0x5556B4E9, 3),
    WEIGHT_MIDDLE(0xAA0072B2, 0xAA56B4E9, 3),
    WEIGHT_HIGH(0xFF00805D, 0xFF3DD6A5, 3),
    WALKER(0xFF1F2733, 0xFFE6EDF3, 1),
    FOOTFALL(0x1C0072B2, 0x2256B4E9, 1),
    HEAT_1(0x40F0E442, 0x30F0E442, 1),
    HEAT_2(0x70E69F00, 0x60E69F00, 1),
    HEAT_3(0x90D55E00, 0x90E8690C, 1),
    HEAT_4(0xB09E1030, 0xC0FF4060, 1),
    DUAL(0xFF6E7781, 0xFFB1BAC4, 1.4, 5),
    ACCESSIBILITY(0xFF009E73, 0xFF3DD6A5, 2),
    NAVIGATION(0xFFC98A00, 0xFFF0C24B, 2),
    IN_SIGHT(0x66F0E442, 0x3CF0E442, 1),
    SIGHT_LINE(0xFF9A6700, 0xFFE3B341, 1, 3),
    HOVER(0x220072B2, 0x2856B4E9, 1),
    GOAL(0xFF00805D, 0xFF3DD6A5, 1.6),
    FIRE(0xFFD55E00, 0xFFFF8A47, 1.6),
    BURNING(0x77E8420C, 0x77FF5A2B, 1),
    SMOKE(0x30E69F00, 0x30E69F00, 1),
    TRAIL(0xBBE8590C, 0xBBFF8A47, 3.2),
    PLAYER(0xFFE8590C, 0xFFFF8A47, 2),
    SELECTION(0xFF0969DA, 0xFF58A6FF, 2),
    SELECTION_FILL(0x180969DA, 0x2058A6FF, 1),
    GRABBED(0xAA0969DA, 0xAA58A6FF, 4),
    LOOSE_WALL(0xFF5F6B7A, 0xFF9AA5B1, 2),
    GUIDE(0xCCC2568F, 0xCCE593C0, 1, 4),
    GHOST(0x385F6B7A, 0x389AA5B1, 1),
    TRACED(0x2056B4E9, 0x2056B4E9, 1),
    MISTAKE(0xFFCF222E, 0xFFFF7B72, 2);

    private final int light;
    private final int dark;
    private final double width;
    private final double dash;

    DrawingStyle(int light, int dark, double width) {
        this(light, dark, width, 0);
    }

    DrawingStyle(int light, int dark, double width, double dash) {
        this.light = light;
        this.dark = dark;
        this.width = width;
        this.dash = dash;
    }

    /** Alpha, red, green and blue, a byte each. */
    public int colour(boolean darkTheme) {
        return darkTheme ? dark : light;
    }

    /** Of a line, in pixels. */
    public double width() {
        return width;
    }

    /** The length of a dash in pixels; zero for a solid line. */
    public double dash() {
        return dash;
    }
}
