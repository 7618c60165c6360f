import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// The table's Prompt for a crowded felt. Its height is fixed, so that the dice never jump.
ColumnLayout {
    id: headline

    required property string text
    required property string detail

    component Line: Caption {
        Layout.fillWidth: true
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(12)
        wrapMode: Text.Wrap
        Accessible.ignored: text === ""
    }

    Layout.fillHeight: false
    spacing: 0

    Line {
        objectName: "headline"
        Layout.preferredHeight: Theme.px(42)
        text: headline.text
        strong: true
        color: Theme.feltInk
        font.pixelSize: Theme.title
        Accessible.role: Accessible.Heading
    }
    Line {
        objectName: "detail"
        Layout.preferredHeight: Math.max(Theme.px(36), Theme.sp(30))
        text: headline.detail
        color: Theme.feltMuted
        font.pixelSize: Theme.note
        verticalAlignment: Text.AlignTop
    }
}
