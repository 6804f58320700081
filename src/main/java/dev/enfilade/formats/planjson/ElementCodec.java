package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import java.util.Arrays;
import java.util.List;

/**
 * Writes the elements of one kind to JSON and reads them back. The plan file and GeoJSON use the same codecs. A kind
 * that lies on a level has a {@link PlacedCodec}, and any other an {@link UnplacedCodec}.
 */
public abstract sealed class ElementCodec permits PlacedCodec, UnplacedCodec {
    static final String ID = "id";

    private final ElementKind kind;
    private final String listName;

    ElementCodec(ElementKind kind, String listName) {
        this.kind = kind;
        this.listName = listName;
    }

    private static ElementCodec of(ElementKind kind) {
        return switch (kind) {
            case ROOM -> new RoomCodec();
            case DOOR -> new DoorCodec();
            case WINDOW -> new WindowCodec();
            case WALL -> new WallCodec();
            case DIMENSION -> new DimensionCodec();
            case NOTE -> new NoteCodec();
            case LANDMARK -> new LandmarkCodec();
            case DELIMITER -> new DelimiterCodec();
            case ANCHOR -> new AnchorCodec();
            case STAIRS -> new StairsCodec();
            case PIN -> new PinCodec();
            case REGION -> new RegionCodec();
            case RELATION -> new RelationCodec();
            case QUEST -> new QuestCodec();
            case RULE -> new RuleCodec();
        };
    }

    /** The codec of a kind that lies on a level. */
    public static PlacedCodec<?> ofPlaced(ElementKind kind) {
        return (PlacedCodec<?>) of(kind);
    }

    /** The codecs of all the kinds that lie on a level, in the order of the kinds. */
    public static List<PlacedCodec<?>> placed() {
        return Arrays.stream(ElementKind.values())
                .filter(ElementKind::isPlaced)
                .<PlacedCodec<?>>map(ElementCodec::ofPlaced)
                .toList();
    }

    /** The codecs of all the other kinds, in the order of the kinds. */
    public static List<UnplacedCodec<?>> unplaced() {
        return Arrays.stream(ElementKind.values())
                .filter(kind -> !kind.isPlaced())
                .<UnplacedCodec<?>>map(kind -> (UnplacedCodec<?>) of(kind))
                .toList();
    }

    public ElementKind kind() {
        return kind;
    }

    /** The name of the list that holds this kind in a plan file. */
    public String listName() {
        return listName;
    }

    public static String readId(JsonValue element) throws FileException {
        return idIn(element.get(ID));
    }

    static String idIn(JsonValue json) throws FileException {
        String id = json.text();
        if (!Element.isValidId(id)) {
            throw json.complaint("cannot be blank or contain " + Element.RESERVED);
        }
        return id;
    }
}
