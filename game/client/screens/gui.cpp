#include "game/client/screens/gui.hpp"

#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>

#include "game/client/screens/canvas.hpp"

namespace footfall::client {
namespace {

constexpr unsigned char font_file[] = {
#include "hud_font.inc"
};

/// Latin, Greek and Cyrillic, for testers' names, with punctuation and the sign for endless rounds.
constexpr std::array<ImWchar, 11> letters{0x20, 0x24F, 0x370, 0x4FF, 0x1E00, 0x1EFF, 0x2010, 0x2027, 0x221E, 0x221E, 0};
constexpr std::array<ImWchar, 3> large_letters{0x20, 0xFF, 0};

void load_fonts() {
    ImGuiIO& io = ImGui::GetIO();
    ImFontConfig borrowed;
    borrowed.FontDataOwnedByAtlas = false;
    borrowed.OversampleH = 1;
    // Twice the size that they are shown at, so that they stay sharp in a large window.
    for (const auto& [pixels, ranges] :
         {std::pair(2 * text_size::usual, letters.data()), std::pair(2 * text_size::large, large_letters.data())}) {
        // NOLINTNEXTLINE(*-const-cast): a borrowed font is only read
        io.Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(font_file), sizeof font_file, pixels, &borrowed,
                                       ranges);
    }
    io.FontGlobalScale = 0.5F;
}

/// ImGui's own back end reads only the first joystick.
void navigate_by_pads(const Devices& devices) {
    ImGuiIO& io = ImGui::GetIO();
    for (const std::optional<Pad>& pad : devices.pads) {
        if (!pad) continue;
        io.BackendFlags |= ImGuiBackendFlags_HasGamepad;
        const auto& buttons = pad->buttons;
        for (const auto& [input, name] :
             {std::pair(ImGuiNavInput_Activate, "South"), std::pair(ImGuiNavInput_Cancel, "East"),
              std::pair(ImGuiNavInput_DpadLeft, "D-pad left"), std::pair(ImGuiNavInput_DpadRight, "D-pad right"),
              std::pair(ImGuiNavInput_DpadUp, "D-pad up"), std::pair(ImGuiNavInput_DpadDown, "D-pad down")}) {
            const auto button = find_button(pad_buttons(), name);
            if (button && buttons[static_cast<std::size_t>(button->code)]) io.NavInputs[input] = 1;
        }
    }
}

void set_style() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {28, 22};
    style.FramePadding = {10, 6};
    style.ItemSpacing = {10, 8};
    style.WindowRounding = 12;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = style.TabRounding = style.ChildRounding = 6;
    style.WindowBorderSize = 0;
    const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    paint(IM_COL32(18, 22, 31, 244), {ImGuiCol_WindowBg});
    paint(IM_COL32(30, 36, 50, 255), {ImGuiCol_PopupBg});
    paint(IM_COL32(44, 52, 70, 255), {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Tab, ImGuiCol_Separator});
    paint(IM_COL32(66, 78, 104, 255),
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_Header,
           ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_TabActive});
    paint(ink::accent, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_CheckMark, ImGuiCol_NavHighlight});
    paint(IM_COL32(200, 100, 20, 255), {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    style.ItemInnerSpacing.x = 10;
    paint(IM_COL32(160, 169, 186, 255), {ImGuiCol_TextDisabled});
}

}  // namespace

Gui::Gui(const Window& window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    load_fonts();
    set_style();
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Gui::begin_frame(glm::ivec2 pixels, bool in_menu, const Devices& devices) {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigFlags = in_menu ? ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NavEnableGamepad
                             : ImGuiConfigFlags_NoMouse | ImGuiConfigFlags_NoMouseCursorChange;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    if (in_menu) navigate_by_pads(devices);
    const glm::vec2 size = glm::max(pixels, 1);
    scale_ = std::min(size.y / 720, size.x / 1100);
    if (ImGui::IsMousePosValid())
        io.MousePos = {io.MousePos.x * io.DisplayFramebufferScale.x / scale_,
                       io.MousePos.y * io.DisplayFramebufferScale.y / scale_};
    io.DisplaySize = {size.x / scale_, size.y / scale_};
    io.DisplayFramebufferScale = {scale_, scale_};
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace footfall::client
