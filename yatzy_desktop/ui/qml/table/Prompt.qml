import QtQuick
import ".."
import "../controls"

// The lines above the dice. Their height is fixed, so that the dice never jump.
Item {
    id: prompt

    required property string eyebrow
    required property string headline
    required property string detail
    property bool urgent: false

    // A sentence that starts with a Hebrew or Arabic name still runs from the left.
    function leftToRight(sentence: string): string {
        return /^[\u0590-\u08ff]/.test(sentence) ? `\u200e${sentence}` : sentence;
    }

    implicitHeight: small.y + Theme.sp(44)

    Label {
        id: round
        text: prompt.eyebrow
        color: Theme.feltMuted
    }
    Caption {
        id: big
        objectName: "headline"
        y: round.height
        width: parent.width
        height: Math.round(Theme.display * 1.3)
        text: prompt.leftToRight(prompt.headline)
        strong: true
        color: Theme.feltInk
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
        y: big.y + big.height
        width: parent.width
        height: parent.height - y
        text: prompt.leftToRight(prompt.detail)
        strong: prompt.urgent
        color: prompt.urgent ? Theme.feltGold : Theme.feltMuted
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(12)
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignTop
        Accessible.ignored: text === ""
    }
}
