package dev.enfilade.furnishing.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.checks.Checks;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.settings.FurnitureLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueTest {
    private static final Catalogue SHIPPED = Catalogue.with(List.of());

    private static Catalogue read(String text) {
        return Catalogue.with(List.of(new FurnitureLibrary("own", text)));
    }

    @Test
    void theShippedLibraryCoversEveryKindOfRoom() {
        assertThat(SHIPPED.furniture())
                .hasSizeGreaterThan(80)
                .allMatch(type -> !type.prose().text().isEmpty());
        assertThat(SHIPPED.furniture())
                .extracting(FurnitureClass::group)
                .contains("Living", "Office", "Classroom", "Meeting", "Kitchen", "Workshop");
    }

    @Test
    void aClassInheritsPropertiesFeaturesAndRulesAndOverridesThem() {
        FurnitureClass own =
                read("class chesterfield : sofa\n  width 3\n  opposite television 9\n  feature clearance back 50%")
                        .find("chesterfield")
                        .orElseThrow();
        assertThat(own.isA("seat")).isTrue();
        assertThat(own.properties())
                .containsEntry("width", 3.0)
                .containsEntry("depth", 0.9)
                .containsEntry("comfort", 4.0);
        assertThat(own.placement().rules())
                .filteredOn(rule -> rule.kind() == PlacementRule.Kind.OPPOSITE)
                .extracting(PlacementRule::amount)
                .containsExactly(9.0);
        assertThat(own.placement().rules()).anyMatch(rule -> rule.kind() == PlacementRule.Kind.FACING);
        assertThat(own.shapes("clearance", own.body(Point.ORIGIN, 0)))
                .extracting(OrientedRectangle::width, OrientedRectangle::depth)
                .containsExactly(Tuple.tuple(3.0, 0.4), Tuple.tuple(3.0, 0.45));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sofa big                                   | 1 | begins with class
            class a/  size 1 x 1                       | 2 | expected a depth in metres from 0.01 to 100, but found “x”
            class a/  size 1 1 1/  comfrot 3           | 3 | “comfrot” is not a rule, a property
            class a : sofaa                            | 1 | there is no class “sofaa”
            class a : b/class b : a                    | 2 | defined in terms of itself
            class a                                    | 1 | needs a size
            class a : bed/    size 1 1 1/  near door   | 3 | not in line
            class a : sofa/  facing telly              | 2 | “telly” is not a class
            class a : sofa/  stand on tabletop         | 2 | “tabletop” is not a feature's tag
            class a : sofa/#/class a : sofa            | 3 | already, on line 1
            plan p/  place sofa                        | 2 | expected how many
            plan p/  place 1 sofa where age > 900      | 2 | no class that can be placed
            plan p/  place 1 sofa where weight > 9     | 2 | there is no property “weight”
            plan p/  use p                             | 2 | defined in terms of itself
            plan p/  repeat                            | 2 | needs some steps
            plan p/  place 1 sofa/  else/    use hall  | 3 | must follow an “if”
            plan p/  place 1 sofa/    place 1 chair    | 3 | nothing can be indented
            """)
    void aMistakeIsReportedWithItsLine(String lines, int line, String cause) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n')))
                .isInstanceOf(LibraryException.class)
                .hasMessageStartingWith("own, line " + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void aShippedClassIsAmendedByItsNameAlone() {
        Catalogue own = read("class sofa\n  text Horsehair.");
        assertThat(own.find("small-sofa").orElseThrow().prose().text()).isEqualTo("Horsehair.");
        assertThat(own.find("sofa").orElseThrow().properties())
                .isEqualTo(SHIPPED.find("sofa").orElseThrow().properties());
    }

    @Test
    void subPlansThatMultiplyAreRefused() {
        String text = IntStream.range(0, 30)
                .mapToObj(i -> "block b%d\n  use b%d\n  use b%d\n".formatted(i + 1, i, i))
                .collect(Collectors.joining("", "block b0\n  place 1 plant\n", ""));
        assertThatThrownBy(() -> read(text)).hasMessageContaining("more than 300 steps");
    }

    @Test
    void aDamagedLibraryIsReadOrRefusedByLine() throws IOException {
        String text = Files.readString(Path.of("resources", "furniture", "houses.furniture"))
                + "\nclass a : desk\n  feature x left 20% from 0 to 1 every 1\n  draw line 0 0 1 1";
        Random random = new Random(1);
        int refused = 0;
        int tries = 150;
        for (int i = 0; i < tries; i++) {
            int at = random.nextInt(text.length() - 9);
            try {
                read(text.substring(0, at)
                        + List.of("", " ", "\n", ":", "-1", "1e999", "\0").get(random.nextInt(7))
                        + text.substring(at + random.nextInt(9)));
            } catch (LibraryException e) {
                assertThat(e).hasMessageMatching("(?s).*, line \\d+: .+");
                refused++;
            }
        }
        assertThat(refused)
                .as("much of the damage is refused, and some is harmless")
                .isBetween(tries / 3, tries - 1);
    }

    @Test
    void aPlanWhoseLibraryIsBrokenStillOpensAndSaysSo() {
        Plan plan = Plans.twoRooms().withLibrary(new FurnitureLibrary("own", "nonsense"));
        assertThat(Catalogue.of(plan).find("sofa")).isPresent();
        assertThat(Checks.of(Narration.of(plan), List.of()))
                .extracting(Problem::code)
                .contains("library-unusable");
    }

    @Test
    void aLibraryKeepsTheNamesThatShippedClassesPlansAndTagsHaveSinceTaken() {
        Catalogue own = read(
                "class window\n  size 1 0.1 1\nplan stable\n  for garage\n  place 1 window\n  place 1 plant: near window");
        assertThat(own.find("window")).isPresent();
        assertThat(own.planFor("Garage").map(LayoutPlan::id)).contains("stable");
    }

    @Test
    void aClassComesInSizesDownToItsLeastUntilItIsGivenAnotherSize() {
        Catalogue own = read("class trough\n  size 2 0.5 1\n  least-width 1.1\nclass tank : trough\n  size 3 1 1");
        assertThat(own.find("trough").orElseThrow().sizes())
                .extracting(size -> size.property("width"))
                .containsExactly(2.0, 1.7, 1.4, 1.1);
        assertThat(own.find("trough").orElseThrow().sizes()).allMatch(size -> size.property("depth") == 0.5);
        assertThat(own.find("tank").orElseThrow().sizes()).hasSize(1);
    }

    @Test
    void aLibrarysOwnLabelsCanBeAbbreviated() {
        Catalogue own = read("plan observatory\n  place 1 stool");
        assertThat(Stream.of("OBSERV.", "Obs. 2", "OBSRVTRY")
                        .map(name -> own.planFor(name).map(LayoutPlan::id)))
                .containsOnly(Optional.of("observatory"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Guest bedroom 2     | bedroom
            LOUNGE              | living-room
            Office 3.14a        | office
            Office 2nd          | office
            BDRM #4             | bedroom
            Bed2                | bedroom
            BEDROOM NO. 3       | bedroom
            Bedroom (guest)     | bedroom
            Child's bedroom     | childs-bedroom
            LIV. RM.            | living-room
            Fam. Rm             | living-room
            DIN.                | dining-room
            Dining area         | dining-room
            KIT                 | kitchen
            Kitchen/Diner       | kitchen
            Kitchen & living    | living-kitchen
            Bath/WC             | bathroom
            W/C                 | toilet
            w.c. 1              | toilet
            LAV.                | toilet
            PWDR                | toilet
            ENS.                | shower-room
            En-suite            | shower-room
            LDRY                | utility-room
            W.I.R.              | walk-in-wardrobe
            Linen clos.         | store
            GAR.                | garage
            Balc.               | balcony
            Küche               | kitchen
            Bad                 | bathroom
            Kitchen corridor    |
            House               |
            CORR.               |
            STR.                |
            Kit                 |
            Room 12             |
            BAR                 |
            VOID                |
            """)
    void aRoomsNameSaysWhatItIsFor(String name, String plan) {
        assertThat(SHIPPED.planFor(name).map(LayoutPlan::id)).isEqualTo(Optional.ofNullable(plan));
    }
}
