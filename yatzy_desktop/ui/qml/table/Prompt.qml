import QtQuick
import Yatzy as Model
import ".."
import "../controls"

// The lines above the dice, in the colour of whoever is to play. Their height is fixed, so that the dice never jump.
Item {
    id: prompt

    required property Model.Table table
    readonly property bool personal: table.token !== ""
    readonly property int detailHeight: small.height

    // A sentence that starts with a Hebrew or Arabic name still runs from the left.
    function leftToRight(sentence: string): string {
        return /^[\u0590-\u08ff]/.test(sentence) ? `\u200e${sentence}` : sentence;
    }

    implicitHeight: small.y + small.height + Theme.gapTiny

    Token {
        id: token
        objectName: "tokenToPlay"
        visible: prompt.personal
        y: (small.y - height) / 2
        size: Math.min(small.y - Theme.gapTiny, prompt.width / 6)
        colour: prompt.table.colour
        token: prompt.table.token
    }
    Label {
        id: round
        x: prompt.personal ? token.width + Theme.gap : 0
        text: prompt.table.round
        color: Theme.feltMuted
        font.pixelSize: Theme.label
    }
    Caption {
        id: big
        objectName: "headline"
        x: round.x
        y: round.height
        width: parent.width - x
        height: Math.min(Theme.sp(46), Theme.px(54))
        text: prompt.leftToRight(prompt.table.headline)
        strong: true
        color: prompt.personal && !Theme.contrast ? Theme.tokens[prompt.table.colour] : Theme.feltInk
        font.pixelSize: Theme.display
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(13)
        wrapMode: Text.Wrap
        Accessible.ignored: false
        Accessible.role: Accessible.Heading
    }
    Caption {
        id: small
        objectName: "detail"
        y: big.y + big.height + Theme.gapTiny
        width: parent.width
        height: Math.min(Theme.sp(42), Theme.px(54))
        text: prompt.leftToRight(prompt.table.detail)
        strong: prompt.table.urgent
        color: prompt.table.urgent ? Theme.feltGold : Theme.feltMuted
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(12)
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignTop
        Accessible.ignored: text === ""
    }
}
