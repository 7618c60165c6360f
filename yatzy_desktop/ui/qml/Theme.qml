pragma Singleton
import QtQuick

// Every colour, size and duration. There are two surfaces: the felt, and paper lying on it.
QtObject {
    // Set by Main, from the preferences and the size of the window.
    property string mode: "light"
    property real scale: 1
    property real textScale: 1
    property string animation: "normal"
    property bool moving: true
    property url resources

    function texture(name: string): url {
        return `${resources}textures/${name}.png`;
    }

    readonly property bool contrast: mode === "contrast"
    readonly property bool dark: mode !== "light"

    function pick(light: color, night: color, high: color): color {
        return contrast ? high : dark ? night : light;
    }

    // The felt, and what is written on it.
    readonly property color felt: pick("#1B6B5A", "#16423F", "#000000")
    readonly property color feltDeep: pick("#0A2F2A", "#081716", "#000000")
    readonly property color feltInk: pick("#FBF7EE", "#F1EEE4", "#FFFFFF")
    readonly property color feltMuted: pick("#C8E3DA", "#A9C6BF", "#FFFFFF")
    readonly property color feltGold: pick("#FFD685", "#F2C066", "#FFE600")
    readonly property color feltPanel: pick("#59041A17", "#66030C0C", "#000000")
    readonly property color feltLit: pick("#0AFFFFFF", "#08FFFFFF", "#000000")
    readonly property color feltHover: pick("#1FFFFFFF", "#1AFFFFFF", "#40FFFFFF")
    readonly property color feltLine: pick("#47FFFFFF", "#38FFFFFF", "#FFFFFF")
    readonly property real vignette: contrast ? 0 : 0.56

    // Paper, and what is written on it.
    readonly property color paper: pick("#FBF7EE", "#1C2628", "#000000")
    readonly property color raised: pick("#FFFFFF", "#283538", "#000000")
    readonly property color sunken: pick("#F1EBDC", "#151D1F", "#1A1A1A")
    readonly property color tint: pick("#E2EFE7", "#203C39", "#00264D")
    readonly property color highlight: pick("#FBE3AC", "#4D3F1E", "#4D4500")
    readonly property color ink: pick("#1F2A2E", "#EEF0EA", "#FFFFFF")
    readonly property color muted: pick("#5C6665", "#A6B4B1", "#FFFFFF")
    readonly property color accent: pick("#0B6B5B", "#6FD6BC", "#66E0FF")
    readonly property color accentInk: pick("#FFFFFF", "#08211D", "#000000")
    readonly property color danger: pick("#B0362B", "#FF9E91", "#FF9999")
    readonly property color line: pick("#E6E0D1", "#2F3C3E", "#8C8C8C")
    readonly property color edge: pick("#7F8886", "#748582", "#FFFFFF")
    readonly property color hover: pick("#140B6B5B", "#1A6FD6BC", "#40FFFFFF")

    readonly property color gold: pick("#F2B84B", "#F2B84B", "#FFE600")
    readonly property color goldLight: pick("#FAD07A", "#FAD07A", "#FFE600")
    readonly property color goldDeep: pick("#B9822A", "#A9751F", "#B3A100")
    readonly property color goldInk: pick("#1F2A2E", "#1F2A2E", "#000000")
    readonly property color scrim: "#99031210"

    readonly property color dieFace: pick("#FFFDF8", "#F6F3EA", "#FFFFFF")
    readonly property color dieBody: pick("#D5CBB3", "#C4BBA4", "#BFBFBF")
    readonly property color dieShade: pick("#B9AF97", "#A39B86", "#A6A6A6")
    readonly property color pip: pick("#1F2A2E", "#1F2A2E", "#000000")

    // The players' colours: bright for a token or on the felt, and `series` for a line or text on paper.
    readonly property list<color> tokens: ["#FFD066", "#A3CBFF", "#FFAFA3", "#7FE3C8", "#D9BBFF", "#CDE26F", "#FFB8E0", "#E4E7E6"]
    readonly property color tokenInk: pick("#1F2A2E", "#1F2A2E", "#000000")
    readonly property list<color> series: dark ? tokens : ["#96590A", "#2A5DB0", "#B0362B", "#0B6B5B", "#7A45B5", "#5C6B12", "#AD2C7A", "#4F5B5E"]
    readonly property list<color> confetti: ["#F2B84B", "#FBF7EE", "#6FD6BC", "#FF8A7A", "#8AB8FF"]

    // A length that follows the window, and one that follows the size of text as well.
    function px(length: real): int {
        return Math.round(length * scale);
    }
    function sp(length: real): int {
        return Math.round(length * scale * textScale);
    }

    readonly property string family: "Nunito"
    readonly property int regular: Font.DemiBold
    readonly property int strong: Font.ExtraBold
    readonly property int tiny: sp(12)
    readonly property int small: sp(13)
    readonly property int note: sp(14)
    readonly property int label: sp(15)
    readonly property int body: sp(16)
    readonly property int lead: sp(17)
    readonly property int large: sp(19)
    readonly property int heading: sp(22)
    readonly property int title: sp(26)
    readonly property int display: sp(34)

    readonly property int gapHair: px(2)
    readonly property int gapTiny: px(4)
    readonly property int gapSmall: px(6)
    readonly property int gapSnug: px(8)
    readonly property int gapMedium: px(10)
    readonly property int gap: px(12)
    readonly property int gapWide: px(16)
    readonly property int gapLarge: px(24)
    readonly property int gapHuge: px(32)
    readonly property int radiusSmall: px(4)
    readonly property int radius: px(10)
    readonly property int radiusMedium: px(14)
    readonly property int radiusLarge: px(18)
    readonly property int hairline: Math.max(1, Math.floor(scale))
    readonly property int stroke: Math.max(2, px(2))
    readonly property int control: sp(38)
    readonly property int smallestTarget: 24
    readonly property real disabled: 0.45

    readonly property real pace: ({
            "slow": 1.6,
            "normal": 1,
            "fast": 0.55,
            "off": 0
        })[animation]
    readonly property int quick: moving ? 120 * pace : 0
    readonly property int gentle: moving ? 240 * pace : 0
    readonly property int tumble: moving ? 700 * pace : 0
    readonly property int gather: moving ? 300 * pace : 0
    readonly property int confettiFall: 2600
    readonly property int cheer: 1500
    readonly property int toast: 7000
    readonly property int slowDoubleClick: 2000
    readonly property int tipDelay: 450
    readonly property int helpDelay: 700
}
