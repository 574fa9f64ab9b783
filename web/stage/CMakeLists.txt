ringlab_folder(stage USES ringlab::core ringlab_imgui)
ringlab_precompile(ringlab_stage PRIVATE kit/frame.h)
